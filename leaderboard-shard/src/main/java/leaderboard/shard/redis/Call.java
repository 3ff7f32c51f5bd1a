package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import leaderboard.shard.value.Bytes;

/** One run of a script, being put together. */
public final class Call {
    private final Script script;
    private final List<String> keys;
    private final List<String> arguments = new ArrayList<>();
    /** The calls that this one stands for: itself, unless it was joined. */
    private List<Call> sections = List.of(this);

    Call(Script script, List<String> keys) {
        this.script = script;
        this.keys = keys;
    }

    /** Calls to one {@link Script#joinable} script, as {@code lib/sections.lua} takes them. */
    static Call joining(List<Call> calls) {
        Call joined = new Call(calls.getFirst().script, calls.getFirst().keys);
        joined.sections = calls;
        return joined;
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

    Script script() {
        return script;
    }

    String firstKey() {
        return keys.getFirst();
    }

    /** The parameters of {@code EVALSHA}, or of {@code EVAL} for a server that lacks the script. */
    Object[] parameters(boolean withSource) {
        List<byte[]> all = new ArrayList<>();
        Consumer<Object> add = parameter -> all.add(Bytes.toArray(parameter.toString()));
        add.accept(withSource ? script.source() : script.sha());
        add.accept(sections.stream().mapToInt(section -> section.keys.size()).sum());
        sections.forEach(section -> section.keys.forEach(add));
        for (Call section : sections) {
            if (script.joinable()) {
                add.accept(section.keys.size());
                add.accept(section.arguments.size());
            }
            section.arguments.forEach(add);
        }
        return all.toArray();
    }
}
