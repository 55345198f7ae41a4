package dev.arbitro.core.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Questions as a host asks them. A wrong topic is worse than none. */
class QuestionsTest {

    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            dealer flipped a card while dealing                    | exposed-card
            exposed card                                           | exposed-card
            il mazziere ha girato una carta per sbaglio            | exposed-card
            a chi va la fiche dispari                              | odd-chip
            who gets the extra chip in a split pot                 | odd-chip
            burn card                                              | burn-card
            dealer forgot to burn before the flop                  | burn-card
            check raise                                            | check-raise
            can I check and then raise                             | check-raise
            ha parlato fuori turno                                 | out-of-turn
            he raised out of turn                                  | out-of-turn
            the dealer dealt me too many cards                     | misdeal
            the river was dealt before Tom called                  | early-card
            dealer flipped the turn card too early                 | early-card
            il dealer ha girato il river troppo presto             | early-card
            he threw in one big chip, is it a raise                | one-chip-rule
            can I reraise after a short all in                     | short-all-in
            all in for less than a min raise                       | short-all-in
            how much do I have to raise                            | minimum-raise
            big blind busted, where does the button go             | dead-button
            can I add chips in the middle of a hand                | table-stakes
            I said pair but I had a flush                          | cards-speak
            I mucked my flush and he had a pair                    | mucking
            is my hand dead                                        | dead-hand
            can a wild be a second ace in a flush                  | wild-cards
            do I have to use two cards in omaha                    | omaha
            who shows first on the river                           | showing-order
            can I look at the cards that would have come           | rabbit-hunting
            se passano tutti devo far vedere le carte?             | uncalled-win
            ha messo le fiches in due volte, vale?                 | string-bet
            two people call mahjong on the same tile, who gets it  | double-ron
            do flowers count toward the 8 points in mcr            | mcr
            can I ron on a tile I discarded earlier                | furiten
            quanti faan servono per chiudere                       | hk
            posso rubare un kong coperto?                          | chankan
            hong kong does the dealer stay after a draw            | hk-game
            wall ran out and nobody won                            | tenpai
            how many han is a flush                                | chinitsu
            """)
    void aQuestionThatDescribesATopicGetsIt(String question, String topic) {
        assertThat(player.json("/rules " + question).path("topic").asText()).isEqualTo(topic);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "can the dealer tip himself",
                "can I ron on the very first go-around",
                "do flowers count as dora",
                "what happens if I have too many tiles",
                "can I win on the last tile",
                "may I take back a kong that I declared",
                "can I chow from anyone in mcr",
                "can I run it twice in omaha",
                "how long may a player think before he calls",
                "is it rude to slow roll with a flush",
                "a chi tocca pagare le pizze",
                "can I use my phone while I am all in",
                "dead hand in riichi",
                "I discarded out of turn after a pon, is that chombo"
            })
    void aWordInPassingIsNoAnswer(String question) {
        assertThat(player.error("/rules " + question)).isEqualTo("unknown-topic");
    }

    @Test
    void theNearestFewAreOffered() {
        assertThat(player.json("/rules can I run it twice in omaha")
                        .path("choices")
                        .toString())
                .contains("/rules omaha");
        assertThat(player.json("/rules something got flipped").path("choices").toString())
                .contains("/rules exposed-card");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            c'è una carta girata nel mazzo                      | exposed-card
            posso vedere le carte che ha buttato allo showdown? | mucking
            can I see the cards he mucked at showdown           | mucking
            """)
    void aDescriptionWithWordsLeftOverIsOnlyTheFirstOffer(String question, String topic) {
        assertThat(player.json("/rules " + question).path("choices").path(0).toString())
                .contains("/rules " + topic);
    }

    @Test
    void aWordOfOneGameConfinesTheOffers() {
        assertThat(player.json("/rules I knocked over part of the wall")
                        .path("choices")
                        .toString())
                .contains("/rules")
                .doesNotContain("dead-button");
    }

    @Test
    void anEverydayWordOfADisputeIsNoCrossReference() {
        assertThat(player.reads("/rules can i take cash out of my pocket in the middle of a hand"))
                .startsWith("Table stakes")
                .doesNotContain("See also");
    }

    @Test
    void anOfferStaysAQuestion() {
        assertThat(player.fix("/rules what is furitne?")).isEqualTo("/rules furiten?");
    }

    @Test
    void aGameThatIsNamedConfinesTheOffers() {
        String question = "/rules hong kong may the dealer sneeze after a draw";

        assertThat(player.reads(question)).contains("Is it one of these?");
        assertThat(player.json(question).path("choices"))
                .isNotEmpty()
                .allSatisfy(choice -> assertThat(choice.toString()).contains("/rules hk"));
    }

    @Test
    void anEntryOnRiichisPlaySaysWhoseItIs() {
        assertThat(player.reads("/rules kong")).contains("riichi's rule");
    }

    @Test
    void theChatsGameComesFirst() {
        assertThat(topic(player, "who is the dealer")).isEqualTo("dealer");
        assertThat(topic(player.withSetting("games", "poker"), "who is the dealer"))
                .isEqualTo("blinds");
        assertThat(topic(player.withSetting("game", "omaha"), "dealer")).isEqualTo("blinds");
        assertThat(topic(player.withSetting("games", "riichi"), "flush")).isEqualTo("chinitsu");
        assertThat(topic(player.withSetting("games", "poker"), "furiten")).isEqualTo("furiten");
        assertThat(topic(player.withSetting("games", "poker"), "what is a call"))
                .isEmpty();
    }

    @Test
    void aDisputeNamesItsBookAndTellsCashFromTournament() {
        assertThat(player.reads("/rules string bet"))
                .contains("tournament", "cash game", "TDA rules 42", "Robert's Rules");
    }

    private static String topic(Player asker, String question) {
        return asker.json("/rules " + question).path("topic").asText();
    }
}
