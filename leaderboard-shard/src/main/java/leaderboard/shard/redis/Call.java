package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import leaderboard.core.value.Bytes;
import org.jspecify.annotations.Nullable;

/** One run of a script or of a plain command, being put together. */
public final class Call {
    private final String command;
    private final @Nullable Script script;
    private final boolean writes;
    private final List<String> keys;
    private final List<String> arguments = new ArrayList<>();
    private boolean journaled;
    private boolean asking;

    private Call(String command, @Nullable Script script, boolean writes, List<String> keys) {
        this.command = command;
        this.script = script;
        this.writes = writes;
        this.keys = new ArrayList<>(keys);
    }

    static Call of(Script script, List<String> keys) {
        return new Call("EVALSHA", script, script.writes(), keys);
    }

    static Call of(String command, boolean writes, List<String> keys) {
        return new Call(command, null, writes, keys);
    }

    /** One run for several calls of the same script, as {@code lib/joined.lua} reads it. */
    static Call join(List<Call> calls) {
        Call run = of(Objects.requireNonNull(calls.getFirst().script), List.of());
        for (Call call : calls) {
            run.journaled |= call.journaled;
            run.keys.addAll(call.keys);
            run.with(call.keys.size(), call.arguments.size()).arguments.addAll(call.arguments);
        }
        return run;
    }

    /** Adds an argument: a byte string, or anything whose text is ASCII. */
    public Call add(Object argument) {
        arguments.add(argument.toString());
        return this;
    }

    public Call with(Object... more) {
        for (Object argument : more) {
            add(argument);
        }
        return this;
    }

    /** Adds the last key and the last argument, which {@code lib/journal.lua} takes off again. */
    public Call journaledIn(String stream, String origin) {
        journaled = true;
        keys.add(stream);
        return add(origin);
    }

    /**
     * The same call for a master that is importing its slot. That master refuses a call which names several keys unless all exist,
     * so a script names only one and gets the others as arguments.
     */
    Call forImportingMaster() {
        Call call = script == null
                ? of(command, writes, keys)
                : of(script.withKeysAsArguments(), List.of(firstKey()))
                        .add(keys.size())
                        .with(keys.toArray());
        call.arguments.addAll(arguments);
        call.journaled = journaled;
        call.asking = true;
        return call;
    }

    boolean isAsking() {
        return asking;
    }

    List<String> keys() {
        return keys;
    }

    boolean isJournaled() {
        return journaled;
    }

    String command() {
        return command;
    }

    /** Null for a plain command. */
    @Nullable
    Script script() {
        return script;
    }

    boolean writes() {
        return writes;
    }

    String firstKey() {
        return keys.getFirst();
    }

    /** The command's parameters. With the source they are those of {@code EVAL}, for a server that lacks the script. */
    Object[] parameters(boolean withSource) {
        List<String> all = new ArrayList<>(2 + keys.size() + arguments.size());
        if (script != null) {
            Collections.addAll(all, withSource ? script.source() : script.sha(), Integer.toString(keys.size()));
        }
        all.addAll(keys);
        all.addAll(arguments);
        Object[] parameters = new Object[all.size()];
        Arrays.setAll(parameters, i -> Bytes.toArray(all.get(i)));
        return parameters;
    }
}
