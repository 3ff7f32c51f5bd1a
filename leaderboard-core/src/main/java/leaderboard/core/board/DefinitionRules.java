package leaderboard.core.board;

import java.util.List;
import leaderboard.core.order.Layout;
import leaderboard.core.order.Order;
import leaderboard.core.period.Cadence;
import leaderboard.core.value.Field;
import leaderboard.core.value.Problem;
import tools.jackson.databind.JsonNode;

/**
 * Refuses settings that would give a wrong ranking or a prize that nobody can win. These rules apply only to what a
 * caller is creating or changing, so a stored board that breaks them still opens.
 */
public final class DefinitionRules {
    private DefinitionRules() {}

    /** The JSON is what the caller sent, which tells a stated setting from a default. */
    public static void checkNew(Definition definition, JsonNode json) {
        Layout layout = definition.fixed().layout();
        Field missing = Field.root(json).get("missingComponent");
        missing.expect(
                missing.present()
                        || layout.order() == Order.DESC
                        || layout.components().isEmpty(),
                "when order is asc, say what a component counts until it is sent, or skipping one would win");
        definition.cadences().forEach(DefinitionRules::checkRewards);
    }

    public static void checkChange(Definition old, Definition changed) {
        changed.cadences().forEach((cadence, settings) -> {
            CadenceSettings before = old.of(cadence);
            if (!settings.rewards().equals(before.rewards()) || (before.isKept() && !settings.isKept())) {
                checkRewards(cadence, settings);
            }
        });
    }

    private static void checkRewards(Cadence cadence, CadenceSettings settings) {
        String path = "cadences." + cadence.label();
        List<Reward> rewards = settings.rewards().list();
        if (!rewards.isEmpty() && !settings.isKept()) {
            throw Problem.invalid(path + ".rewards would go to nobody, because with a keep of PT0S a period is dropped"
                    + " at its seal; give the cadence a longer keep");
        }
        for (int i = 0; i < rewards.size(); i++) {
            for (Reward earlier : rewards.subList(0, i)) {
                if (earlier.covers(rewards.get(i))) {
                    throw Problem.invalid(path + ".rewards: nobody can get "
                            + Problem.quote(rewards.get(i).name())
                            + ", because an entry gets the first reward that reaches it, and "
                            + Problem.quote(earlier.name()) + " reaches as far; list them from the top down");
                }
            }
        }
    }
}
