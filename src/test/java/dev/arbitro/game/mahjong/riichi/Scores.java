package dev.arbitro.game.mahjong.riichi;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Player;
import java.util.stream.Collectors;

/** Riichi rulings in a form short enough to stand in a test's table. */
final class Scores {
    private Scores() {}

    /** The yaku, the fu and the total, as in {@code riichi pinfu dora:2, 30 fu, 7700}; or a refusal's code. */
    static String score(String text) {
        JsonNode answer = Player.ENGLISH.json("/riichi " + text);
        if (answer.has("error")) {
            return answer.get("error").asText();
        }
        String fu = answer.has("fu") ? answer.get("fu") + " fu, " : "";
        return yaku(text) + ", " + fu + answer.get("total");
    }

    /** Each id, with its worth if that is not 1. */
    static String yaku(String text) {
        return Player.ENGLISH.json("/riichi " + text).path("yaku").properties().stream()
                .map(yaku -> yaku.getKey() + (yaku.getValue().asInt() == 1 ? "" : ":" + yaku.getValue()))
                .collect(Collectors.joining(" "));
    }
}
