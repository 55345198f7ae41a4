package dev.arbitro.game.poker.hand;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Dialogue;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardDialogueTest {
    private static final Request ENGLISH_CHAT = Player.ENGLISH.request();
    private static final Request ITALIAN_COMMAND_LINE = Request.outsideChat(Language.IT);

    @Test
    void theItalianCommandLineEndsInItsTranscript() {
        Ruling ruling = (Ruling) converse(ITALIAN_COMMAND_LINE, "/poker", "0c", "kf", "kp", "1q", "K♥");

        assertThat(ruling.transcript().orElseThrow())
                .map(line -> line.plain(Language.IT))
                .containsExactly("10 0", "13 3", "13 2", "1 1", "13 0", "RISULTATO:Tris");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kq", "K♦", "kx", "", "kh", "2c 3c", "11c", "game:italian"})
    void aRejectedCardLeavesTheOthers(String answer) {
        Question question = (Question) converse(ITALIAN_COMMAND_LINE, "/poker", "kq", answer);

        assertThat(question.rejection()).isPresent();
        assertThat(question.state()).isEqualTo("kq");
        assertThat(question.prompt().plain(Language.IT)).isEqualTo("carta:");
    }

    @Test
    void aChatSeesWhyAndWhatItHasSoFar() {
        assertThat(read(converse(ENGLISH_CHAT, "/poker", "Ah", "10♠", "ah"))).isEqualTo("""
                A♥ appears twice. Card 3 of 5?
                So far: A♥ 10♠""");
    }

    @Test
    void aConfirmedCardNeverChanges() {
        assertThat(read(converse(ENGLISH_CHAT, "/poker", "kc"))).contains("K♣", "as clubs");
        assertThat(read(converse(ENGLISH_CHAT, "/poker", "kc", "2p"))).contains("K♣ 2♠");
        assertThat(read(converse(ENGLISH_CHAT, "/poker", "2p", "Ac", "Kd"))).contains("So far: 2♠ A♥");
    }

    @Test
    void aChatMayAnswerWithSeveralCardsButNotTooMany() {
        assertThat(read(converse(ENGLISH_CHAT, "/poker", "Ah Ad", "AsAc2d3d"))).startsWith("Four of a kind");
        assertThat(read(converse(ENGLISH_CHAT, "/poker", "Ah Ad", "AsAc2d3d4d5d")))
                .contains("not 8", "Card 3 of 5?");
    }

    @Test
    void aRepeatedKingOfQuadriIsNoStartingHand() {
        assertThat(read(converse(ENGLISH_CHAT, "/poker", "kq", "kq"))).isEqualTo("""
                K♦ appears twice. Card 2 of 5?
                So far: K♦""");
    }

    @Test
    void theKeysOfferTheCardsLeftInTheChosenDeck() {
        Question question = (Question) converse(ENGLISH_CHAT, "/poker game:italian", "K♥");

        assertThat(question.state()).isEqualTo("game:italian K♥");
        assertThat(question.reply().actions().get(0))
                .filteredOn(Action::isEnabled)
                .map(key -> key.label().plain(Language.EN))
                .containsExactly("A♥", "Q♥", "J♥", "10♥", "9♥", "8♥", "7♥");
    }

    private static Outcome converse(Request request, String line, String... answers) {
        Outcome outcome = Player.REFEREE.rule(line, request);
        for (String answer : answers) {
            outcome = Player.REFEREE.resume(new Dialogue("poker", ((Question) outcome).state()), answer, request);
        }
        return outcome;
    }

    private static String read(Outcome outcome) {
        return Player.read(RenderedReply.withoutPicture(outcome.reply(), Language.EN));
    }
}
