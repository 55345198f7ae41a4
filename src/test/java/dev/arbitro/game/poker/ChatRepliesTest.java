package dev.arbitro.game.poker;

import static dev.arbitro.testing.Player.ENGLISH;
import static dev.arbitro.testing.Player.ITALIAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.rules.RandomTable;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a table sees in a chat: a short ruling, names that read well, and buttons that lose nothing. */
class ChatRepliesTest {
    private static final String POTS =
            "/showdown board:Js9h4d4c2s Anna:JhJd:50 Bruno:AhAs:380 Carla:KdKc:200 Dario:fold:20";

    private final Random random = new Random(13);

    @ParameterizedTest
    @EnumSource
    void aRulingTakesAtMostTenLinesWithItsGapsAndItsCommandLine(Variant variant) {
        for (int deal = 0; deal < Effort.of(8, 40); deal++) {
            RandomTable table = RandomTable.deal(variant, random);
            List<String> lines =
                    new ArrayList<>(List.of(Lines.showdown(table), Lines.showdown(table, table.boards(random))));
            if (variant.hasBoard()) {
                lines.add(Lines.odds(table, List.of(0, 3, 4, 5).get(deal % 4)));
            }
            lines.forEach(line -> assertThat(height(line)).as(line).isLessThanOrEqualTo(10));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ah 2d 3s 4s 5h Kd Kc", "Q K A 2 3 7", "omaha8 Ah Kc 2d 2s board 3h 7h 8h Jh 4c"})
    void soDoesOneHand(String cards) {
        assertThat(height("/poker " + cards)).isLessThanOrEqualTo(10);
    }

    @Test
    void payoutsComeFirstThenThePotsThenEachNet() {
        assertThat(ENGLISH.reads(POTS)).isEqualTo("""
                Anna wins with a full house, jacks over fours; side pot to Bruno
                Bruno has two pair, which ranks below a full house.
                Payouts: 170 to Anna, 300 to Bruno.
                • Main pot of 170: Anna
                • Side pot of 300: Bruno
                Net: Anna +120 · Bruno +100 (180 back) · Carla −200 · Dario −20""");
        assertThat(ITALIAN.reads(POTS)).startsWith("Vince Anna con un full di jack ai quattro; side pot per Bruno");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                POTS,
                "/showdown board:KsKd8h8c2d Ah5s:10 QcJd:10 fold:4",
                "/showdown italiana Anna:AhKhQhJhTh Bruno:As7s8s9sTs",
                "/showdown board:KhKs9h7h6c AhJh Kd9c",
                "/odds AhKh 9s9c board:9h5h2c dead:3h",
                "/odds AhKhQdJd 9s9c8s7c",
                "/odds Anna:AhKh Bruno:QsQd board:2h7h9c3dJh"
            })
    void detailsPressedTwiceBringsBackTheSameReply(String line) {
        String opened = ENGLISH.press(line, "Details");

        assertThat(ENGLISH.reads(opened)).hasSizeGreaterThan(ENGLISH.reads(line).length());
        assertThat(ENGLISH.json(opened)).isEqualTo(ENGLISH.json(line));
        assertThat(ENGLISH.outcome(ENGLISH.press(opened, "Less")).reply().commandLine())
                .isEqualTo(ENGLISH.outcome(line).reply().commandLine());
        assertThat(ENGLISH.reads(ENGLISH.press(opened, "Less"))).isEqualTo(ENGLISH.reads(line));
        assertThat(Player.REFEREE.amend(opened, "details:on")).contains(opened);
    }

    @Test
    void howUnluckyLeadsToTheOddsAndBackWithTheChips() {
        String showdown = "/showdown board:2h7h9c3dJh Anna:AhKh:100 Bruno:QsQd:150 Carla:fold:5 pot:3";
        String odds = ENGLISH.press(showdown, "How unlucky?");

        assertThat(odds).startsWith("/odds ");
        assertThat(ENGLISH.reads(odds)).isEqualTo("""
                Anna wins; Bruno lost from 65.9% on the turn
                Equity preflop → flop → turn → river:
                Anna A♥ K♥ 46.2% → 54.1% → 34.1% → 100%
                Bruno Q♠ Q♦ 53.8% → 45.9% → 65.9% → 0%
                It changed on the river, J♥.""");
        assertThat(ENGLISH.json(odds).at("/players/Anna/streets/turn").asDouble())
                .isEqualTo(15 / 44.0);
        assertThat(ENGLISH.reads(ENGLISH.press(odds, "Showdown"))).isEqualTo(ENGLISH.reads(showdown));
    }

    @ParameterizedTest
    @ValueSource(strings = {"board:KK882 Anna:A5 Bruno:QJ", "AsQsJs2c3c KhKc4d5d9h", "board:KsKd8h8c2d Ah5s fold"})
    void onlyAShowdownWithOddsOffersThem(String table) {
        assertThat(ENGLISH.outcome("/showdown " + table).reply().actions().stream()
                        .flatMap(List::stream))
                .extracting(Action::change)
                .containsExactly("details:on");
    }

    @Test
    void anAssumedGameIsSaidOnlyWhereAnotherWouldChangeTheWinner() {
        String line = "/showdown board:KhKs9h7h6c Anna:AhJh Bruno:Kd9c";

        assertThat(ENGLISH.reads(POTS)).doesNotContain("hold'em");
        assertThat(ENGLISH.reads(line)).startsWith("In hold'em, Bruno wins").contains("in short deck, Anna wins");
        assertThat(ENGLISH.reads(ENGLISH.press(line, "Short deck"))).startsWith("Anna wins");
        assertThat(ENGLISH.reads(line + " holdem")).startsWith("Bruno wins");
    }

    @Test
    void aReleasedDeckButtonStillWorks() {
        String line = "/showdown Anna:A♥K♥Q♥J♥10♥ Bruno:A♠7♠8♠9♠10♠ game:italian lowest:7";

        assertThat(ENGLISH.reads(Player.REFEREE.amend(line, "lowest:6").orElseThrow()))
                .startsWith("Anna wins");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            /showdown board:KsKd8h8c2d me Ah5s Bruno QcJd     | You win with                | Vinci tu con
            /showdown board:KsKd8h8c2d I have Ah5s, Bruno QcJd | Your 5♠ and Bruno's J♦ do  | 5♠ della tua mano e J♦ di Bruno
            /showdown board:KsKd8h8c2d Anna Ah5s io QcJd      | You also have two pair      | Anche tu hai doppia coppia
            /showdown board:KsKd8h8c2d io Ah5s 9 Ugo Ad4s 9   | 9 to you                    | diviso tra te e Ugo
            /showdown board:KsKd8h8c2d me Ah5s you QcJd       | A♥5♠ wins                   | Vince A♥5♠
            /showdown board:KsKd8h8c2d him Ah5s me QcJd       | A♥5♠ wins                   | Vince A♥5♠
            /showdown board:KsKd8h8c2d anna Ah5s bo QcJd      | anna wins                   | Vince anna
            /showdown board:KsKd8h8c2d Ah5s:9 QcJd:9 fold:2   | Q♣J♦ −9 · Player 3 −2       | Giocatore 3 −2
            /showdown board:KK882 A5 100 vs QJ 100            | A5 +100 · QJ −100           | Vince A5
            /odds me AsAh vs KsKh                             | You are the favourite       | Tu hai la mano favorita
            /showdown board:KsKd8h8c2d Ah5s vs QcKs           | in the hand QcKs            | nella mano QcKs
            /showdown board:KsKd8h8c2d Anna:Ah5s io:QcKs      | in the hand QcKs            | nella mano QcKs
            """)
    void callsPlayersWhatTheTableWould(String line, String english, String italian) {
        assertThat(ENGLISH.reads(line)).contains(english).doesNotContainPattern("\\bp\\d");
        assertThat(ITALIAN.reads(line)).contains(italian).doesNotContainPattern("\\bp\\d|\\bio\\b");
        assertThat(ENGLISH.outcome(line).reply().commandLine().orElse("")).doesNotContainPattern("\\bp\\d");
    }

    /** Both platforms leave an empty line before each block and before the command line. */
    private static int height(String line) {
        RenderedReply reply = RenderedReply.withoutPicture(ENGLISH.outcome(line).reply(), Language.EN);
        assertThat(reply.commandLine()).as(line).isPresent();
        return 3
                + reply.blocks().stream()
                        .mapToInt(block -> 1 + block.lines().size())
                        .sum();
    }
}
