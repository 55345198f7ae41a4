package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Command;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.book.TopicList;
import dev.arbitro.core.book.TopicRuling;
import dev.arbitro.core.input.Input;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code /rules}: looks a topic up, or lists them all. */
public final class RulesCommand implements Command {

    private static final Usage USAGE = Usage.of(
            "rules", "topic", WORDS, List.of("chanta", "flush vs straight", "tiles", ""), Usage.Trait.WORKS_BARE);

    /** A digit that touches a letter or a suit, several numbers in a row, or a starting hand before "vs". "20 fu" is none. */
    private static final Pattern HAND = Pattern.compile(
            "\\d[^\\d\\s?,]|\\p{L}\\d|\\d{3}|\\d[ ,]+\\d|(?i)\\b[AKQJT2-9]{2}[so]?\\+? (?:vs|contro)\\b");

    private final RuleBook book;
    private final ShownGames games;

    RulesCommand(RuleBook book, ShownGames games) {
        this.book = book;
        this.games = games;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (input.isEmpty()) {
            return new TopicList(games.in(request.settings()).stream()
                    .flatMap(game -> game.chapter().stream())
                    .flatMap(chapter -> chapter.listed().stream())
                    .toList());
        }
        List<Chapter> played = games.played(request.settings());
        return book.answer(input, request, played)
                .<Outcome>map(ruling -> ruling)
                .orElseGet(() -> refuse(input, played));
    }

    /** Every refused text is offered here, so the book is opened only for a question with no hand in it. */
    @Override
    public boolean recognizes(Input input, Request request) {
        return !HAND.matcher(input.text()).find()
                && RuleBook.isQuestion(input)
                && (book.touchesATopic(input)
                        || book.answer(input, request, games.played(request.settings()))
                                .isPresent());
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return TopicRuling.idOfButton(change);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return Hints.texts(input.isEmpty() ? List.of() : book.ids());
    }

    private Refusal refuse(Input input, List<Chapter> played) {
        List<Fix> nearest = book.nearest(input, played);
        return Refusal.of(CommonError.UNKNOWN_TOPIC, 0, WORDS.say(nearest.isEmpty() ? "rules.unknown" : "rules.unsure"))
                .withAdvice(WORDS.say("rules.unknown.list"))
                .withRepairs(() -> nearest);
    }
}
