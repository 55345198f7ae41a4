package dev.arbitro.game.poker.showdown;

import static dev.arbitro.testing.Player.ENGLISH;
import static dev.arbitro.testing.Player.ITALIAN;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.Lines;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.testing.Player;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShowdownCommandTest {
    private static final String BOARD = "/showdown board:Js9h4d4c2s ";

    @Test
    void theDetailsGiveWhyThenEachPotThenTheHands() {
        assertThat(ENGLISH.reads(BOARD + "Anna:JhJd:50 Bruno:AhAs:230 Carla:KdKc:200 Dario:fold:20 details"))
                .isEqualTo("""
                        Anna wins with a full house, jacks over fours; side pot to Bruno
                        Bruno has two pair, which ranks below a full house.
                        Payouts: 170 to Anna, 300 to Bruno.
                        • Main pot of 170, between Anna, Bruno and Carla: Anna.
                        • Side pot of 300, between Bruno and Carla: Bruno. \
                        Carla also has two pair, but loses on the higher pair: kings against aces.
                        • Uncalled: 30 back to Bruno.
                        Net: Anna +120 · Bruno +100 (30 back) · Carla −200 · Dario −20
                        Anna: J♥ J♦ J♠ 4♦ 4♣ · full house, jacks over fours
                        Bruno: A♥ A♠ 4♦ 4♣ J♠ · two pair, aces and fours
                        Carla: K♦ K♣ 4♦ 4♣ J♠ · two pair, kings and fours""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board:KsKd8h8c2d a:AhQs b:5c5d | b was counterfeited: with K♦ K♠ 8♥ 8♣ on the board, the pair of fives no
            board:As2d9h9c5d a:AhKs b:Ac2c | with 9♥ 9♣ on the board, the pair of twos no longer plays
            board:9s9d9hKcKd a:4h3s b:7c7d | the pair of sevens no longer plays
            board:8s8d8h8c2d a:Ah3s b:KcKd | the pair of kings no longer plays
            """)
    void saysWhenAPairWasCounterfeited(String table, String sentence) {
        assertThat(ENGLISH.reads("/showdown " + table)).contains(sentence);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "board:KsKd8h8c2d a:Kh3s b:5c5d",
                "board:KsKd8h8c2d a:AhAs b:9c9d",
                "board:5s6d7h8c9d a:Th3s b:2c2d",
                "board:KsKd8h8c2d a:4h3s b:5c5d"
            })
    void aPairThatPlaysOrDidNotMatterWasNotCounterfeited(String table) {
        assertThat(ENGLISH.reads("/showdown details " + table)).doesNotContain("counterfeit");
    }

    @Test
    void saysWhichCardsDoNotPlay() {
        assertThat(ENGLISH.reads("/showdown board:AdAsKhQc2d Anna:Jc7s Bruno:Jd3s"))
                .contains("Anna's 7♠ and Bruno's 3♠ do not play.");
        assertThat(ENGLISH.reads("/showdown board:AdKs9hQc2d Anna:AcJs me:Ah8s"))
                .contains("Your 8♠ does not play.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board:KsKd8h8c2d Ah5s QcJd         | [[Ah], [Qc]]
            board:9s7d4h3c2d AhAs KcKd         | [[Ah, As], [Kd, Kc]]
            board:9h7h4h3c2d Ah5h KcKd         | [[Ah, 5h], []]
            board:5h6s7d8c9h 9d2c AcAd         | [[], []]
            game:italian KhKdAs9c7s KsKcAc9d7c | [[As], [Ac]]
            """)
    void thePictureMarksTheCardsThatDecided(String table, String cards) {
        Contest contest = ((ShowdownRuling) ENGLISH.outcome("/showdown " + table))
                .boards()
                .get(0)
                .contest();

        assertThat(contest.entrants().stream().map(contest::decidingCards).toList())
                .hasToString(cards);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            board:KdKs8h8c2d Ac3s QcJs                        | loses on the kicker: queen against ace | per il kicker: donna contro asso
            board:Ad9s7h4c2d AcKs AhQs                        | A♥Q♠ also has a pair of aces             | Anche A♥Q♠ ha una coppia d'assi
            board:AdKs7h4c2d Ac9s Ah8s                        | second kicker: eight against nine      | secondo kicker: otto contro nove
            board:5h6s7d8c9h 9d2c AcAd                        | The board plays                        | Gioca il board
            board:AdAsKhQc2d Jc7s Jd3s                        | nor a sixth card                       | una sesta carta
            board:AhJh9h6h2c 4h3c 5h3d                        | fifth card: four against five          | quinta carta: quattro contro cinque
            board:2d3s4h5cKd AhAc 6c9s                        | its ace plays low                      | l'asso è la carta più bassa
            board:9d9s4h4cKd 9hAc 4dKs                        | three of a kind counts first           | conta prima il tris
            game:shortdeck board:KhKs9h7h6c AhJh Kd9c         | in this game a flush beats it          | il colore lo batte
            game:omaha board:2h7h9hJhKc AhQs3c4d KdKs5c5d     | makes no flush with one heart          | una sola carta di cuori
            game:omaha board:2h7s9dJcKc AhAsAc4d 2d7c3s3d     | (three of a kind), which takes 3       | (tris): ne userebbe 3
            game:omaha board:ThJsQdKcAc 2h2s3c3d 4h4s5c5d     | 2♥2♠3♣3♦ cannot play the board               | non può giocare il board
            game:omaha8 board:3c4d5hKsQd 8hAh9c9d 7s6sJcJd    | low: 8-5-4-3-A against 7-6-5-4-3         | 8-5-4-3-A contro 7-6-5-4-3
            game:omaha8 board:3c3d8hKsQd Ah2h4c5d As2s6c6d    | the board lacks three                  | sul board mancano tre
            game:italian KhKdAs9c7s KsKcAc9d7c                | the suit decides: A♣ beats A♠          | decide il seme: A♣ batte A♠
            game:italian AhKhQhJhTh As7s8s9sTs                | the minima beats the massima           | la minima batte la massima
            game:italian AhKhQhJhTh As7s8s9sTs 8d9dTdJdQd     | the best of each kind share            | le migliori di ogni tipo
            board:KdKs8h8c2d AcAs:0 QcJs:5 3c4d:5             | A♣A♠ put in no chips                     | A♣A♠ non ha puntato nulla
            board:AsKsQsJsTs 2c2d 3c3d pot:5                  | 3 to 2♣2♦, 2 to 3♣3♦                       | in ordine di posto
            """)
    void saysWhatDecided(String table, String english, String italian) {
        assertThat(ENGLISH.reads("/showdown details " + table)).contains(english);
        assertThat(ITALIAN.reads("/showdown dettagli " + table)).contains(italian);
    }

    @Test
    void writesHighLowAndPayoutsForPrograms() {
        JsonNode json = ENGLISH.json("/showdown game:omaha8 board:3c4d8hKsQd A:Ah2hKcKd:50 B:As2sJcJd:50 C:fold:3");

        assertThat(json.get("winners")).hasToString("[\"A\"]");
        assertThat(json.get("lowWinners")).hasToString("[\"A\",\"B\"]");
        assertThat(json.at("/players/B/low")).hasToString("[\"8h\",\"4d\",\"3c\",\"2s\",\"As\"]");
        assertThat(json.get("players").has("C")).isFalse();
        assertThat(json.get("payouts")).hasToString("{\"A\":78,\"B\":25,\"C\":0}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "board: Js 9h 4d 4c 2s Anna: Jh Jd: 10 JC: Ah As: 10 fold:4",
                "Anna=jcjq=10, JC=1c1p=10, passo=4, TAVOLO=jp9c4q4f2p",
                "game:hold'em Anna:J♥,J♦:010 vs JC:A♥A♠:10 p3:fold:4 board:J♠9♥4♦4♣2♠ game:holdem"
            })
    void readsATableHoweverItIsTyped(String table) {
        assertThat(ENGLISH.json("/showdown " + table).get("payouts")).hasToString("{\"Anna\":24,\"JC\":0,\"p3\":0}");
    }

    @Test
    void chipsAreExactUpToATrillion() {
        JsonNode json = ENGLISH.json(BOARD + "a:JhJd:1000000000000 b:AhAs:999999999999 pot:1000000000000");

        assertThat(json.at("/payouts/a").asLong()).isEqualTo(2_999_999_999_999L);
    }

    @Test
    void aMentionIsShownAsItsDisplayName() {
        Player player = Player.inChat(Language.EN, Map.of("42", "Zoë"));

        assertThat(player.reads(BOARD + "<@42>:JhJd 李雷:AhAs"))
                .startsWith("Zoë wins")
                .contains("李雷");
    }

    @Test
    void theChatsGameAndTheTablesSizeChooseTheDeck() {
        Player player = ENGLISH.withSetting("game", "italian");

        assertThat(player.reads("/showdown Ah6d7s8s9h KhKdKs9c9d fold fold fold"))
                .contains("has a straight");
        assertThat(player.error("/showdown Ah6d7s8s9h KhKdKs9c9d")).isEqualTo("bad-card");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Anna:AhKx Bruno:QdQc                    | bad-card       | Kx is not a card
            Anna: Ah Kx Bruno:QdQc                  | bad-card       | Kx is not a card
            Anna:AhJs Bruno:QdQx                    | duplicate-card | J♠ appears twice: on the board and in Anna's hand
            Anna:Ah Bruno:QdQx                      | card-count     | Anna has 1 card
            AhKhQhTh AdKdQdTd8d game:omaha          | card-count     | the same number
            AhKhQhTh8h AdKdQdTd8d game:draw         | card-count     | no board
            AhKh Bruno:qqqf                         | mixed-notation | qq in Bruno's hand
            Anna:AhKh                               | player-count   | at least two
            Anna:fold Bruno:fold                    | player-count   | Everybody folded
            AhKh fold fold fold fold fold fold fold fold fold fold | player-count | at most 10
            Anna:AhKh ANNA:QdQc                     | bad-player     | named ANNA
            Anna:AhKh:5 Bruno:QdQc Carla:2x3x       | bad-player     | Anna has chips but Bruno has none
            Anna:AhKh:-5 Bruno:QdQc:5               | bad-option     | what to do with -
            Anna:AhKh:2.5 Bruno:QdQc:5 chip:1       | contradiction  | chips of 1
            Anna:AhKh:1000000000001 Bruno:QdQc:5    | bad-option     | 1000000000001
            AhKh QdQc pot:99999999999999999999      | bad-option     | takes an amount
            AhKh QdQc board:3c                      | bad-option     | twice
            AhKh QdQc pot:5 pot:6                   | contradiction  | pot:5 and pot:6
            Anna:AhKh:5 Bruno:QdQc:5 Carla:fold:6   | contradiction  | Carla folded after putting in 6
            """)
    void refusesTheFirstFaultAndNamesIt(String players, String error, String message) {
        assertThat(ENGLISH.error(BOARD + players)).isEqualTo(error);
        assertThat(ENGLISH.json(BOARD + players).get("message").asText()).contains(message);
    }

    @Test
    void aDeckLimitsThePlayers() {
        String tenHands = Lines.hands(Deck.FULL.cards(), 10, 5);

        assertThat(ENGLISH.error("/showdown game:draw " + tenHands)).isEmpty();
        assertThat(ENGLISH.error("/showdown game:omaha " + tenHands.replace(" ", " vs ")))
                .isEqualTo("player-count");
    }

    @Test
    void suggestsCardsAndTheOptionsNotYetTyped() {
        assertThat(ENGLISH.suggestions("showdown", "board:AhA")).endsWith("board:AhAd", "board:AhAc", "board:AhAs");
        assertThat(ENGLISH.suggestions("showdown", "game:om")).endsWith("game:omaha", "game:omaha8");
        assertThat(ENGLISH.suggestions("showdown", "game:italian"))
                .contains("game:italian lowest:7")
                .noneMatch(text -> text.contains("game:italian board:"));
    }
}
