package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.List;
import java.util.stream.Stream;

/** The hands of a game that the lowest wins, best first. */
record LowRankings(PokerRules rules) {
    /** The kinds of hand that the game tells apart, best first. Badugi has none of them. */
    List<Category> categories() {
        return hands().stream()
                .filter(hand -> hand.cards().size() == Hand.SIZE)
                .map(Hand::category)
                .distinct()
                .toList();
    }

    Topic.Page page() {
        return Topic.Page.of(picture())
                .withFigures(
                        PokerWords.game(rules.variant()),
                        order().capitalized(),
                        WORDS.say("rankings.lower"),
                        WORDS.say("rankings.lower.mistake"));
    }

    Picture picture() {
        List<ExamplePicture.Row> rows = examples().stream()
                .map(cards -> new ExamplePicture.Row(
                        name(judge(cards)).capitalized(), cards, judge(cards).cards(), false))
                .toList();
        return new Picture(order(), new ExamplePicture(List.of(), rows));
    }

    private Text order() {
        return Text.join(" > ", hands().stream().map(this::name).toList());
    }

    private Text name(Hand hand) {
        return HandNames.in(rules).category(hand);
    }

    private List<Hand> hands() {
        return examples().stream().map(this::judge).toList();
    }

    private Hand judge(List<Card> cards) {
        return rules.hand(cards, List.of());
    }

    /** The best hand, another with no flaw, and then the best of each worse kind. */
    private List<List<Card>> examples() {
        String hands = switch (rules.variant().order()) {
            case BADUGI -> "4h3d2sAc KhQdJsTc 3h2dAsKs 2hAdKdQh AsKsQsJs";
            case DEUCE_TO_SEVEN ->
                "7h5d4s3c2h AhKdQsJc9h 2h2d5s4c3h 3h3d2s2c4h 2h2d2s4c3h 6h5d4s3c2h 7h5h4h3h2h 2h2d2s3c3h 2h2d2s2c3h 6h5h4h3h2h AhKhQhJhTh";
            case ACE_TO_FIVE, EIGHT_OR_BETTER, HIGH ->
                "5h4d3s2cAh KhQdJsTc9h AhAd4s3c2h 2h2dAsAc3h AhAdAs3c2h AhAdAs2c2h AhAdAsAc2h";
        };
        return Stream.of(hands.split(" ")).map(Example::cards).toList();
    }
}
