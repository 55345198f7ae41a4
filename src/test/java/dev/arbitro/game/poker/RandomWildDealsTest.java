package dev.arbitro.game.poker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.RandomTable;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RandomWildDealsTest {

    private static final List<String> WILDS =
            List.of("wild:7", "wild:7,9,K natural:on", "wild:one-eyed-jacks,8 copies:on jokers:2 bug");

    @ParameterizedTest
    @EnumSource(
            names = {"ITALIAN", "TELESINA", "BADUGI"},
            mode = EnumSource.Mode.EXCLUDE)
    void everyDealGetsAWholeReplyThatReadsBackTheSame(Variant game) {
        Random random = new Random(game.ordinal());
        for (int round = 0; round < Effort.of(1, WILDS.size()); round++) {
            String wilds = WILDS.get((game.ordinal() + round) % WILDS.size());
            RandomTable table = RandomTable.deal(game, random);
            Player player = random.nextBoolean() ? Player.ENGLISH : Player.ITALIAN;
            List<String> lines = new ArrayList<>(List.of(Lines.showdown(table)));
            if (game.hasBoard()) {
                lines.add(Lines.odds(table, 3 + random.nextInt(2)));
            }
            for (String deal : lines) {
                String line = deal + " " + wilds;
                String pressed = player.press(line, player.equals(Player.ENGLISH) ? "Details" : "Dettagli");

                assertThat(player.json(pressed)).as(line).isEqualTo(player.json(line));
                assertThat(player.reads(line) + player.reads(pressed)).as(line).doesNotContain("{");
                assertThat(player.sees(line)).as(line).isNotNull();
            }
        }
    }
}
