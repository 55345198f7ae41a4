package dev.arbitro.game.mahjong.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Effort;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that was entered wrongly and mended is the game that was entered rightly. */
class MendedGamesTest {
    private static final List<String> NAMES = List.of("Anna", "Bruno", "Carla", "Dario");

    @ParameterizedTest
    @ValueSource(strings = {"tenhou", "majsoul length:east", "ema", "wrc length:east", "mleague"})
    void aMendedGameEqualsTheGameEnteredRightly(String rules) {
        Random random = new Random(rules.hashCode());
        int mended = 0;
        for (int game = 0; game < Effort.of(1, 4); game++) {
            List<String> entries = new ArrayList<>(List.of(start(random, rules)));
            Club club = new Club().after(entries.get(0));
            while (entries.size() < 7 && !club.position().equals("over")) {
                String entry = entry(random);
                if (club.enter("/table " + entry).has("scores") && history(club).size() > entries.size()) {
                    entries.add(entry);
                }
            }
            Deque<JsonNode> earlier = new ArrayDeque<>();
            for (int mend = 0; mend < 4; mend++) {
                List<String> right = new ArrayList<>(entries);
                String order = mend(right, random, rules);
                JsonNode before = state(club);
                JsonNode answer = club.enter("/table " + order + " game:1");
                Club clean = new Club();
                boolean fits = right.stream()
                        .allMatch(entry -> clean.enter("/table " + entry).has("scores"));

                assertThat(answer.get("ok").asBoolean())
                        .as("%s after %s: %s", order, entries, answer)
                        .isEqualTo(fits);
                assertThat(state(club)).as("%s after %s", order, entries).isEqualTo(fits ? state(clean) : before);
                if (fits) {
                    assertThat(club.enter("/standings")).isEqualTo(clean.enter("/standings"));
                    earlier.push(before);
                    entries = right;
                    mended++;
                }
            }
            earlier.forEach(
                    before -> assertThat(state(club.after("undo game:1"))).isEqualTo(before));
        }
        assertThat(mended).isGreaterThan(Effort.of(0, 6));
    }

    private static JsonNode state(Club club) {
        return club.enter("/table show game:1");
    }

    private static JsonNode history(Club club) {
        return club.enter("/table history game:1").get("entries");
    }

    /** Changes the entries, and gives the order that does the same. */
    private static String mend(List<String> entries, Random random, String rules) {
        int index = random.nextInt(entries.size());
        String entry = index == 0 ? start(random, random.nextBoolean() ? rules : "majsoul kiriage") : entry(random);
        int kind = index == 0 ? 0 : random.nextInt(3);
        if (kind < 2) {
            entries.remove(index);
        }
        if (kind != 1) {
            entries.add(index, entry);
        }
        return List.of("edit ", "delete ", "insert ").get(kind) + (index + 1) + (kind == 1 ? "" : " " + entry);
    }

    private static String start(Random random, String rules) {
        return "start " + String.join(" ", shuffled(random)) + " rules:" + rules;
    }

    private static String entry(Random random) {
        String size = (1 + random.nextInt(6)) + " " + (30 + 10 * random.nextInt(4));
        String riichi = random.nextBoolean() ? " riichi:" + shuffled(random).get(0) : "";
        List<String> forms = List.of(
                "ron P1 " + size + " from P2" + riichi,
                "tsumo P1 " + size + riichi,
                "ron P1 " + size + " and P3 mangan from P2" + riichi,
                "ron P1 daisangen liable:P3 from P2",
                "draw P1 P2" + riichi,
                "draw nagashi:P1",
                "abort" + riichi,
                "riichi P1",
                "chombo P1",
                "penalty P1 5",
                "adjust P1 +1500 P2 -1500");
        List<String> names = shuffled(random);
        return forms.get(random.nextInt(forms.size()))
                .replace("P1", names.get(0))
                .replace("P2", names.get(1))
                .replace("P3", names.get(2));
    }

    private static List<String> shuffled(Random random) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        return names;
    }
}
