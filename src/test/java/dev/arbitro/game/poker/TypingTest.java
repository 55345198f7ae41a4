package dev.arbitro.game.poker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What players type instead of the manual's spelling: ruled on where it is certain, else asked about or repaired. */
class TypingTest {
    private static final String SHOWDOWN = "/showdown board:AhKd7c7s2d ";

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            a:AsQs:9 b:folded:4 c:passa:2                # a:AsQs:9 b:fold:4 c:fold:2
            AsQs v KhKc | 2c/3c                          # AsQs KhKc 2c3c
            AsQs KhKc piatto:30 gioco:holdem             # AsQs KhKc pot:30 game:holdem
            [As Qs] [Kh Kc] nlhe                         # AsQs KhKc
            A ♠ Q ♠ against K ♥ K ♣                      # AsQs KhKc
            ace of spades queen of spades vs Kh Kc       # AsQs KhKc
            Anna As Qs 1.500, Bruno Kh Kc 2k, Ugo lascia 40 # Anna:AsQs:1500 Bruno:KhKc:2000 Ugo:fold:40
            Chris (200) As Qs, Pat (75) Kh Kc            # Chris:AsQs:200 Pat:KhKc:75
            Seat 1: Anna shows [As Qs] Seat 2: Ash99 shows [Kh Kc] # Anna:AsQs Ash99:KhKc
            Will As Qs, BB Kh Kc, Jack 3c 4c             # Will:AsQs BB:KhKc Jack:3c4c
            """)
    void playersAreReadInPlainWords(String typed, String plain) {
        assertReadAs(SHOWDOWN + typed, SHOWDOWN + plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            /odds Ah Kh Qs Qd on 2c 7d 9h                     # /odds AhKh QsQd board:2c7d9h
            /equity AhKh QsQd flop 2c7d9h turn 3s             # /odds AhKh QsQd board:2c7d9h3s
            /poker I have a K Q J 10 9 # /poker KQJT9
            /poker full house # /rules full house
            /odds two black aces vs red kings # /odds AsAc KhKd
            /odds assi rossi contro donne nere # /odds AhAd QsQc
            /showdown banco AhKd7c7s2d, AsQs, KhKc # /showdown AsQs KhKc board:AhKd7c7s2d
            /odds does AhKh beat QsQd on 2c7d9h?              # /odds AhKh QsQd board:2c7d9h
            /odds AhKh:100 QsQd:100 2c7d9h                    # /odds AhKh QsQd board:2c7d9h
            /odds AhKhQdJd 9s9c8s7c turn:2h7h9d3d             # /odds AhKhQdJd 9s9c8s7c board:2h7h9d3d game:omaha
            /chivince AsQs contro KhKc a terra AhKd7c7s2d     # /showdown AsQs KhKc board:AhKd7c7s2d
            /showdown AsQsJs2c3c KhKc4d5d9h                   # /showdown AsQsJs2c3c KhKc4d5d9h game:draw
            /showdown plo8 AsQs2c3c KhKc4d5d on AhKd7c7s2d    # /showdown AsQs2c3c KhKc4d5d board:AhKd7c7s2d game:omaha8
            /poker asso di cuori, re di cuori, donna di cuori, fante di cuori, 10 di cuori # /poker AhKhQhJhTh
            /poker i have 9h 8h and the board is 7h 6h 2c     # /poker 9h8h7h6h2c
            AhKh vs QsQd 2c7d9h                               # /odds AhKh QsQd board:2c7d9h
            AsQs vs KhKc AhKd7c7s2d                           # /showdown AsQs KhKc board:AhKd7c7s2d
            """)
    void aCertainSpellingIsRead(String typed, String plain) {
        assertReadAs(typed, plain);
    }

    @ParameterizedTest
    @ValueSource(strings = {"muck", "mucked", "burn", "folded", "morte", "scartate"})
    void aLabelOfDeadCardsIsNeverAPlayer(String label) {
        assertReadAs("/odds AhKh QsQd " + label + ":2h3h board:7h9h4c", "/odds AhKh QsQd dead:2h3h board:7h9h4c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Big Tony: AsQs Player 1: KhKc | Big Tony, Player 1
            Al AsQs Vale KhKc             | Al, Vale
            R2D2 AsQs Kat KhKc            | R2D2, Kat
            """)
    void aNameIsKeptWhole(String typed, String names) {
        assertThat(player.json(SHOWDOWN + typed).path("players").fieldNames())
                .toIterable()
                .containsExactly(names.split(", "));
    }

    @Test
    void cardsWithoutSuitsMakeNoFlushAndTheReplySaysSo() {
        assertThat(player.reads("/showdown board:KK882 Anna:A5 Bruno:QJ"))
                .startsWith("Anna wins")
                .contains("flush");
        assertThat(player.json("/poker Q K A 2 3").path("category").asText()).isEqualTo("high-card");
    }

    @Test
    void pokerAndShowdownAgreeOnTheChatsGame() {
        Player italiana = Player.ITALIAN.withSetting("game", "italian");

        assertThat(italiana.json("/poker Ac 7q 8f 9p 10c").path("category").asText())
                .isEqualTo("straight");
    }

    @Test
    void aGuessedDeckThatDecidesIsSaidFirst() {
        String line = "/showdown italiana Anna:AhKhQhJhTh Bruno:As7s8s9sTs";

        assertThat(player.reads(line)).startsWith("If the deck starts from the 7");
        assertThat(player.reads(line + " players:5")).startsWith("Anna wins");
        assertThat(player.withSetting("lowest", "6").reads(line)).startsWith("Anna wins");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /odds AhKh QsQd baord:2c7d9h                     | /odds AhKh QsQd board:2c7d9h
            /poker Ah Kh vs Qs Qd                            | /odds Ah Kh vs Qs Qd
            /odss AhKh vs QsQd                               | /odds AhKh vs QsQd
            /showdown AhKd7c7s2d a:AsQs:9 b:fodl:4           | /showdown AhKd7c7s2d a:AsQs:9 b:fold:4
            /showdown AhKd7c7s2d AsQs KhKc gmae:holdem       | /showdown AhKd7c7s2d AsQs KhKc game:holdem
            """)
    void aRefusalRepairsThePlayersOwnLine(String typed, String fix) {
        assertThat(player.fix(typed)).isEqualTo(fix);
    }

    @Test
    void aRepairInventsNoSuitsForAnotherCommand() {
        assertThat(player.error("/poker K 8 3 3")).isEqualTo("card-count");
        assertThat(player.fix("/poker K 8 3 3")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /hand Kx       | bad-card | Kx is not a card
            /hand kan 111m | bad-meld | is not a kan
            """)
    void aRefusalQuotesWholeWords(String typed, String error, String sentence) {
        assertThat(player.error(typed)).isEqualTo(error);
        assertThat(player.reads(typed)).contains(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AhKh QsQd                  | board 2h7h9c  | AhKh QsQd board:2h7h9c
            AhKh QsQd board:2h7h9c     | turn 3d       | AhKh QsQd board:2h7h9c3d
            AhKh QsQd board:2h7h9c     | 3d            | AhKh QsQd board:2h7h9c3d
            AhKh QsQd board:2h7h9c     | board 2s7s9s  | AhKh QsQd board:2s7s9s
            Ada:AhKh Bo:QsQd on 2h7h9c | Ada had AsKs  | Ada:AsKs Bo:QsQd board:2h7h9c
            """)
    void aReplyCorrectsTheLine(String before, String reply, String after) {

        String corrected = Player.REFEREE
                .correct("/odds " + before, reply, player.request())
                .orElseThrow();

        assertReadAs(corrected, "/odds " + after);
    }

    @Test
    void aQuadriCardInAWholeHandIsNoStartingHand() {
        assertThat(player.reads("/poker kq kq 1c 2c 3c")).contains("twice").doesNotContain("starting hand");
    }

    @Test
    void tiedLowsAreSaidToTie() {
        assertThat(player.reads("/showdown game:omaha8 board:2h3d8cKsQs a:Ah4dKdKh b:Ad4c9s9h"))
                .contains("a and b have the same five ranks for low.");
    }

    private void assertReadAs(String typed, String plain) {
        assertThat(player.error(typed)).isEmpty();
        assertThat(player.json(typed)).isEqualTo(player.json(plain));
    }

    @Test
    void aSlipInTheOtherNotationTakesOneTap() {
        assertThat(Player.ENGLISH.fix("/poker h7 qc af kf 2c 3f")).isEqualTo("/poker 7♥ qc af kf 2c 3f");
    }

    @Test
    void aButtonThatRespellsACardDoesNotClaimToDropIt() {
        assertThat(Player.ENGLISH.reads("/poker 0c 8f 2p Js kq"))
                .doesNotContain("Without")
                .contains("/poker 0c 8f 2p J♠ kq");
        assertThat(Player.ENGLISH.reads("/odds QQs vs AK"))
                .contains("/odds QQ vs AK")
                .doesNotContain("Without");
    }
}
