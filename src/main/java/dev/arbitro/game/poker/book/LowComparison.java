package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Category;
import java.util.List;

/** Which of some categories wins in a game that the lowest hand wins. Not all of them need be hands in it. */
record LowComparison(List<Category> categories, AskedGame game) implements Ruling {
    @Override
    public Reply reply() {
        List<Text> names = bestFirst().stream().map(game::inSentence).toList();
        Text title = allCount()
                ? WORDS.say(
                        "compare.title",
                        names.get(0).capitalized(),
                        Text.and(names.subList(1, names.size())),
                        game.name())
                : WORDS.say(
                        "compare.uncounted",
                        game.name(),
                        Text.or(categories.stream()
                                .filter(category -> !bestFirst().contains(category))
                                .map(game::nameOf)
                                .toList()));
        return Reply.titled(title)
                .paragraph(WORDS.say(
                        "compare.low", Text.code("/rules " + Ids.of(game.rules().variant()))))
                .picture(title, new LowRankings(game.rules()).picture().drawing())
                .build();
    }

    @Override
    public void writeFields(Json json) {
        if (allCount()) {
            json.field("higher", Ids.of(bestFirst().get(0)));
        }
        json.field("game", Ids.of(game.rules().variant()));
    }

    private List<Category> bestFirst() {
        return new LowRankings(game.rules())
                .categories().stream().filter(categories::contains).toList();
    }

    private boolean allCount() {
        return bestFirst().containsAll(categories);
    }
}
