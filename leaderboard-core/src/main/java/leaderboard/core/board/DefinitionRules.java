package leaderboard.core.board;

import java.util.List;
import java.util.Objects;
import leaderboard.core.group.Group;
import leaderboard.core.order.Layout;
import leaderboard.core.order.Order;
import leaderboard.core.period.Cadence;
import leaderboard.core.period.RollingWindow;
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
        checkOperator(definition);
        definition.cadences().forEach(DefinitionRules::checkRewards);
        definition.cadences().forEach((cadence, _) -> checkGroupings(definition, cadence));
    }

    public static void checkChange(Definition old, Definition changed) {
        if (!changed.groups().names().containsAll(old.groups().names())) {
            throw Problem.Code.BOARD_CONFLICT.because(
                    "groups must keep " + old.groups().names() + ", because entries and archives may be in them");
        }
        checkOperator(changed);
        for (RollingWindow window : changed.windows()) {
            if (old.windows().stream()
                    .anyMatch(before -> before.name().equals(window.name()) && !before.equals(window))) {
                throw Problem.Code.BOARD_CONFLICT.because(
                        "cadences.rolling.windows: " + Problem.quote(window.name())
                                + " must keep its length and step, by which its scores are stored; add a window of another name");
            }
        }
        changed.cadences().forEach((cadence, settings) -> {
            CadenceSettings before = old.of(cadence);
            if (before.league() != null && settings.league() == null) {
                throw Problem.Code.BOARD_CONFLICT.because("cadences." + cadence.label()
                        + ".league can change but must stay, because entries may be in its divisions");
            }
            checkGroupings(changed, cadence);
            if (!settings.rewards().equals(before.rewards()) || (before.isKept() && !settings.isKept())) {
                checkRewards(cadence, settings);
            }
        });
    }

    private static void checkOperator(Definition definition) {
        if (!definition.windows().isEmpty() && definition.scoring().operator() != Operator.INCREMENT) {
            throw Problem.invalid("cadences.rolling needs the operator increment, because a window is a sum");
        }
    }

    private static void checkGroupings(Definition definition, Cadence cadence) {
        String path = "cadences." + cadence.label();
        CadenceSettings settings = definition.of(cadence);
        League league = settings.league();
        if (league != null && (cadence == Cadence.ALLTIME || !settings.isKept())) {
            throw Problem.invalid(
                    path + ".league needs periods that end and are archived, because their results set the next tiers");
        }
        for (Reward reward : settings.rewards().list()) {
            String about = path + ".rewards: " + Problem.quote(reward.name());
            boolean perDivision = league != null && Group.DIVISION.equals(reward.per());
            if (reward.per() != null
                    && !perDivision
                    && !definition.groups().names().contains(reward.per())) {
                throw Problem.invalid(
                        about + " needs a per that is in the board's groups, or is league where the cadence has one");
            }
            if (reward.tier() != null
                    && !(perDivision && Objects.requireNonNull(league).tiers().contains(reward.tier()))) {
                throw Problem.invalid(
                        about + " may have a tier only with a per of league, and only one of the league's tiers");
            }
        }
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
