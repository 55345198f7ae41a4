package dev.arbitro.game.shout;

import static dev.arbitro.game.shout.ShoutWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.shout.rules.Shout;
import dev.arbitro.game.shout.rules.ShoutMatcher;
import dev.arbitro.game.shout.rules.Verdict;
import dev.arbitro.game.shout.rules.WordOfPower;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code /shout}: counts words of power, looks a shout up by name, or lists them all. */
final class ShoutCommand implements Command {

    private static final Usage USAGE = Usage.of("shout", "words", WORDS, List.of("fusrodah", "fire breath", "list"));
    private static final Set<String> LIST_WORDS = Set.of("list", "lista", "elenco");
    private static final Reader<String> READER = Reader.of(new Scanner(), ShoutCommand::takeAll);

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        // Spaces say nothing in a shout, so the whole text goes first: "ahah" is two words of power.
        Outcome whole = judge(Lexicon.lettersOf(input.text()), input);
        return whole instanceof Refusal refusal && refusal.code() == ShoutError.UNKNOWN_SHOUT
                ? judge(READER.read(input, Lexicon::lettersOf), input)
                : whole;
    }

    private static Outcome judge(String letters, Input input) {
        Verdict verdict = ShoutMatcher.judge(letters);
        if (verdict instanceof Verdict.Shouted shouted) {
            return new ShoutRuling(shouted);
        }
        if (verdict instanceof Verdict.OutOfOrder outOfOrder) {
            return refuse(outOfOrder);
        }
        if (verdict instanceof Verdict.Mixed mixed) {
            return refuse(mixed);
        }
        if (LIST_WORDS.contains(letters)) {
            return new ShoutList();
        }
        return Lexicon.named(letters)
                .<Outcome>map(shout ->
                        new ShoutRuling(new Verdict.Shouted(shout, shout.words().size(), false)))
                .orElseGet(() -> refuseUnknown(input, Lexicon.nearest(letters)));
    }

    /** All but courtesies and articles is the shout, or its name. */
    private static String takeAll(Terms terms) {
        return terms.takeAll(term -> true).stream()
                .map(term -> term.word().text())
                .collect(Collectors.joining());
    }

    private static Refusal refuse(Verdict.OutOfOrder verdict) {
        Shout shout = verdict.shout();
        Text reason = WORDS.say("refusal.order", quote(verdict.words()), Lexicon.name(shout), quote(shout.words()));
        return refusal(ShoutError.NOT_A_PREFIX, reason, shout);
    }

    private static Refusal refuse(Verdict.Mixed verdict) {
        Shout begun = Shout.of(verdict.opening().get(0));
        boolean inOrder = Collections.indexOfSubList(begun.words(), verdict.opening()) == 0;
        Text reason = WORDS.say(
                inOrder ? "refusal.mixed" : "refusal.mixed-anywhere",
                quote(List.of(verdict.foreignWord())),
                Lexicon.name(Shout.of(verdict.foreignWord())),
                quote(verdict.opening()),
                Lexicon.name(begun));
        return refusal(ShoutError.MIXED_SHOUTS, reason, begun);
    }

    private static Refusal refuseUnknown(Input input, Optional<List<WordOfPower>> nearest) {
        Refusal refusal =
                Refusal.of(ShoutError.UNKNOWN_SHOUT, 0, WORDS.say("refusal.unknown", PlayerText.typed(input.text())));
        return nearest.map(words -> refusal.withAdvice(
                                WORDS.say("refusal.nearest", Lexicon.name(Shout.of(words.get(0)))))
                        .withRepair(() -> Fix.of(Lexicon.spell(words))))
                .orElseGet(() -> refusal.withExample(USAGE.line("list")));
    }

    /** One drawn-out word, such as {@code suuu}, is likelier to be chatter. */
    @Override
    public boolean recognizes(Input input, Request request) {
        return ShoutMatcher.judge(Lexicon.lettersOf(input.text())) instanceof Verdict.Shouted shouted
                && (shouted.count() > 1 || !shouted.respelled());
    }

    private static Refusal refusal(ShoutError error, Text reason, Shout suggested) {
        return Refusal.of(error, 0, reason).withRepair(() -> Fix.of(Lexicon.spell(suggested.words())));
    }

    private static Text quote(List<WordOfPower> words) {
        return PlayerText.typed(Lexicon.spell(words));
    }

    @Override
    public Hints hints(Input input, Request request) {
        List<String> texts = new ArrayList<>(List.of("list"));
        Stream.of(Shout.values()).forEach(shout -> texts.add(Lexicon.spell(shout.words())));
        for (Shout shout : Shout.values()) {
            texts.add(Lexicon.name(shout).plain(request.language()).toLowerCase(Locale.ROOT));
            // Words typed without spaces are continued that way.
            String joined = Lexicon.lettersOf(Lexicon.spell(shout.words()));
            if (input.text().length() > shout.words().get(0).spelling().length()) {
                texts.add(joined);
            }
        }
        return Hints.texts(texts);
    }
}
