package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Which of some categories is the highest in a game, how rare each is, and the games that order them otherwise. */
record Comparison(List<Category> categories, AskedGame game) implements Ruling {

    @Override
    public Reply reply() {
        List<Category> ordered = game.inOrder(categories);
        List<Text> names = ordered.stream().map(game::inSentence).toList();
        Text title = WORDS.say(
                "compare.title", names.get(0).capitalized(), Text.and(names.subList(1, names.size())), game.name());
        return Reply.titled(title)
                .paragraph(ordered.stream()
                        .map(category -> WORDS.say(
                                "compare.rarity", game.nameOf(category).capitalized(), game.howRare(category)))
                        .toList())
                .paragraph(otherGames())
                .picture(title, new RankingChart(game, ordered))
                .notes(game.notes())
                .build();
    }

    private Text otherGames() {
        if (categories.containsAll(List.of(Category.ROYAL_FLUSH, Category.STRAIGHT_FLUSH))) {
            return WORDS.say("compare.cycle");
        }
        Category highest = highestIn(game.rules().variant());
        List<Variant> differing = Stream.of(Variant.values())
                .filter(variant -> variant.order() == HandOrder.HIGH && highestIn(variant) != highest)
                .toList();
        return differing.isEmpty()
                ? WORDS.say("compare.same")
                : WORDS.say(
                        "compare.differs",
                        Text.and(differing.stream().map(PokerWords::game).toList()),
                        game.inSentence(highestIn(differing.get(0))));
    }

    private Category highestIn(Variant variant) {
        return Collections.max(categories, Comparator.comparingInt(variant.ranking()::tier));
    }

    @Override
    public void writeFields(Json json) {
        Variant variant = game.rules().variant();
        json.field("higher", Ids.of(highestIn(variant))).field("game", Ids.of(variant));
    }
}
