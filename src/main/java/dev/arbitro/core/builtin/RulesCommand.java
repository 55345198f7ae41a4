package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.book.TopicRuling;
import dev.arbitro.core.input.Input;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code /rules}: looks a topic up, or lists them all. */
public final class RulesCommand implements Command {

    private static final Usage USAGE = Usage.of(
            "rules", "topic", WORDS, List.of("chanta", "flush vs straight", "tiles", ""), Usage.Trait.WORKS_BARE);

    /** A digit that touches a letter or a suit, several numbers in a row, or a starting hand before "vs". "20 fu" is none. */
    private static final Pattern HAND = Pattern.compile(
            "\\d[^\\d\\s?,]|\\p{L}\\d|\\d{3}|\\d[ ,]+\\d|(?i)\\b[AKQJT2-9]{2}[so]?\\+? (?:vs|contro)\\b");

    private final RuleBook book;

    RulesCommand(RuleBook book) {
        this.book = book;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (input.isEmpty()) {
            return book.contents(request.settings());
        }
        return book.answer(input, request).<Outcome>map(ruling -> ruling).orElseGet(() -> refuse(input, request));
    }

    /** Every refused text is offered here, so the book is opened only for a question with no hand in it. */
    @Override
    public boolean recognizes(Input input, Request request) {
        return !HAND.matcher(input.text()).find() && book.recognizes(input, request);
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return TopicRuling.idOfButton(change);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return Hints.texts(input.isEmpty() ? List.of() : book.ids(request.settings()));
    }

    private Refusal refuse(Input input, Request request) {
        List<Fix> nearest = book.nearest(input, request);
        List<String> ids = book.ids(request.settings());
        // The usual example is of a game that the chat may not play.
        Stream<String> examples = Stream.concat(USAGE.examples().stream().filter(ids::contains), ids.stream());
        return Refusal.of(CommonError.UNKNOWN_TOPIC, 0, WORDS.say(nearest.isEmpty() ? "rules.unknown" : "rules.unsure"))
                .withAdvice(WORDS.say("rules.unknown.list"))
                .withRepairs(() -> nearest)
                .withExample(USAGE.line(examples.findFirst().orElse("")));
    }
}
