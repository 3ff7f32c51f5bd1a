package leaderboard.shard.redis;

import java.util.ArrayList;
import java.util.List;
import leaderboard.shard.value.Bytes;

/** One run of a script, being put together. */
public final class Call {
    private final Script script;
    private final String firstKey;
    private final List<Object> parameters = new ArrayList<>();

    Call(Script script, List<String> keys) {
        this.script = script;
        this.firstKey = keys.getFirst();
        add(script.sha()).add(keys.size());
        keys.forEach(this::add);
    }

    /** Adds an argument: a byte string, or anything whose text is ASCII. */
    public Call add(Object argument) {
        parameters.add(Bytes.toArray(argument.toString()));
        return this;
    }

    public Call with(Object... arguments) {
        for (Object argument : arguments) {
            add(argument);
        }
        return this;
    }

    Script script() {
        return script;
    }

    String firstKey() {
        return firstKey;
    }

    /** The parameters of {@code EVALSHA}, or of {@code EVAL} for a server that lacks the script. */
    Object[] parameters(boolean withSource) {
        Object[] all = parameters.toArray();
        if (withSource) {
            all[0] = Bytes.toArray(script.source());
        }
        return all;
    }
}
