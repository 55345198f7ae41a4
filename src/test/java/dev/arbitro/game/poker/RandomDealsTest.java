package dev.arbitro.game.poker;

import static dev.arbitro.testing.Player.ENGLISH;
import static dev.arbitro.testing.Player.ITALIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.RandomTable;
import dev.arbitro.game.poker.rules.Selection;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Words, draws and autocompletes seeded deals of every game, in both languages. */
class RandomDealsTest {
    private static final List<Player> PLAYERS = List.of(ENGLISH, ITALIAN);

    private final Random random = new Random(5);

    @ParameterizedTest
    @EnumSource
    void everyDealGetsAWholeReply(Variant variant) {
        for (int deal = 0; deal < Effort.of(2, 30); deal++) {
            for (String line : lines(RandomTable.deal(variant, random))) {
                for (Player player : PLAYERS) {
                    assertThat(player.error(line)).as(line).isEmpty();
                    assertThat(player.reads(line) + player.reads(line + " details"))
                            .as(line)
                            .doesNotContain("{", "}", "*", "  ");
                    if (deal < Effort.of(1, 3)) {
                        assertThat(player.sees(line).getWidth()).isEqualTo(720);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void everySuggestionKeepsWhatWasTyped(Variant variant) {
        for (String line : lines(RandomTable.deal(variant, random))) {
            String command = line.substring(1, line.indexOf(' '));
            String text = line.substring(line.indexOf(' ') + 1);
            for (int end = 1; end <= Math.min(100, text.length()); end += 1 + random.nextInt(Effort.of(15, 5))) {
                String typed = text.substring(0, end);
                assertThat(PLAYERS.get(end % 2).suggestions(command, typed))
                        .allMatch(choice -> choice.startsWith(typed.strip()));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aMistypedDealGetsARulingOrALineThatWorks(Variant variant) {
        String slips = " :,-.0129aAkqcshpx♠";
        for (int deal = 0; deal < Effort.of(4, 60); deal++) {
            for (String line : lines(RandomTable.deal(variant, random))) {
                int at = random.nextInt(line.indexOf(' ') + 1, line.length());
                int resume = Math.min(line.length(), at + random.nextInt(4));
                String mistyped =
                        line.substring(0, at) + slips.charAt(random.nextInt(slips.length())) + line.substring(resume);
                Player player = PLAYERS.get(deal % 2);

                assertThat(player.reads(mistyped)).isNotBlank();
                if (player.outcome(mistyped) instanceof Refusal refusal) {
                    String example = refusal.example().orElseThrow();
                    assertThat(PLAYERS)
                            .as(example)
                            .allMatch(other -> other.withSetting("game", "stud")
                                    .error(example)
                                    .isEmpty());
                }
            }
        }
    }

    @Test
    void everyCategoryHasAName() {
        String hands =
                "AhKd9s7c6c AhAd9s7c6c AhAd9s9c6c AhAdAs7c6c Ah9d8s7c6c AhKh9h7h6h AhAdAs7c7d AhAdAsAc6c Ah9h8h7h6h Th9h8h7h6h AhKhQhJhTh";
        for (String hand : hands.split(" ", -1)) {
            for (String game : List.of(" game:draw", " game:italian lowest:6")) {
                for (Player player : PLAYERS) {
                    assertThat(player.sees("/poker " + hand + game)).isNotNull();
                    assertThat(player.reads("/showdown " + hand + " KsQsJs8d6d" + game))
                            .contains("K♠Q♠J♠8♦6♦");
                }
            }
        }
    }

    private List<String> lines(RandomTable table) {
        Variant variant = table.rules().variant();
        List<String> lines = new ArrayList<>(List.of(Lines.showdown(table, table.boards(random))));
        if (variant.hasBoard()) {
            lines.add(Lines.odds(table, List.of(0, 3, 4, 5).get(random.nextInt(4))));
        }
        if (variant.selection() == Selection.ANY_FIVE) {
            List<Card> deck = RandomTable.shuffled(variant.forTableOf(4).deck().cards(), random);
            lines.add("/poker game:" + Ids.of(variant) + " "
                    + Lines.cards(deck.subList(
                            0,
                            variant == Variant.BADUGI ? 4 : 5 + random.nextInt(variant == Variant.TELESINA ? 2 : 3))));
        }
        return lines;
    }
}
