package dev.arbitro.game.standings.players;

import static dev.arbitro.game.standings.wording.StandingsWords.refusal;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.game.standings.wording.StandingsWords;
import java.util.List;
import java.util.Optional;

/**
 * All that a {@code /players} text says.
 *
 * @param verb empty for the list
 * @param names as they were typed, without their quotes
 */
record PlayersQuery(Optional<PlayersWord> verb, List<Word> names, boolean picks, int page) {

    private static final Lexer PAGES =
            (text, start) -> EntryWord.VOCABULARY.at(text, start).filter(term -> term.is(EntryWord.PAGE));

    static final Scanner SCANNER = new Scanner(PlayersWord.VOCABULARY, PAGES);

    static PlayersQuery read(Input input, Request request) {
        return Reader.of(SCANNER, new NameFinder(request, request.players().all()), PlayersQuery::group)
                .read(input, query -> query.whole(input));
    }

    private static PlayersQuery group(Terms terms) {
        boolean picks = terms.take(PlayersWord.PICK);
        Optional<PlayersWord> verb =
                terms.attempt(() -> terms.take(PlayersWord.class).filter(word -> word.names() > 0));
        if (verb.isEmpty()
                && !picks
                && terms.peek().as(Name.class).filter(Name::isKnown).isPresent()
                && terms.rest().size() == 1) {
            verb = Optional.of(PlayersWord.RECORD);
        }
        int page = verb.isEmpty() || picks ? References.takePage(terms) : 1;
        List<Word> names = verb.map(word -> split(terms.takeAll(term -> true), word.names(), terms))
                .orElse(List.of());
        return new PlayersQuery(verb, names, picks, page);
    }

    /** A new name may have spaces where it is the only one, or where a comma or a word parts the two. */
    private static List<Word> split(List<Term> rest, int wanted, Terms terms) {
        for (int index = 1; wanted == 2 && index < rest.size() - 1; index++) {
            if (rest.get(index).is(Common.COMMA) || rest.get(index).is(PlayersWord.INTO)) {
                return List.of(
                        nameIn(rest.subList(0, index), terms), nameIn(rest.subList(index + 1, rest.size()), terms));
            }
        }
        if (wanted == 1 && !rest.isEmpty()) {
            return List.of(nameIn(rest, terms));
        }
        if (rest.size() > wanted && !isCapitalised(rest.get(wanted))) {
            terms.fault(Options.unknown(rest.get(wanted).word()));
        }
        return rest.stream()
                .limit(wanted + 1L)
                .map(term -> nameIn(List.of(term), terms))
                .toList();
    }

    /** The words of one name are written alike, and a known name is whole. */
    private static Word nameIn(List<Term> parts, Terms terms) {
        Term first = parts.get(0);
        boolean isKnown = first.as(Name.class).filter(Name::isKnown).isPresent();
        parts.stream()
                .skip(1)
                .filter(part -> !part.is(Name.class) || ((isKnown || isCapitalised(first)) && !isCapitalised(part)))
                .limit(1)
                .forEach(part -> terms.fault(Options.unknown(part.word())));
        Word word = first.word().through(parts.get(parts.size() - 1).word());
        return word.text().matches("\".+\"") ? new Word(word.source(), word.position() + 1, word.end() - 1) : word;
    }

    private static boolean isCapitalised(Term term) {
        return Character.isUpperCase(term.word().text().codePointAt(0));
    }

    private PlayersQuery whole(Input input) {
        int wanted = verb.map(PlayersWord::names).orElse(0);
        if (picks ? names.size() >= wanted : names.size() != wanted) {
            String example = verb.map(word -> word.spelling() + (wanted == 1 ? " Anna" : " Ana Anna"))
                    .orElse("me Anna");
            throw refusal(ScoreError.PLAYER_COUNT, input.end(), wanted == 2 ? "players.two" : "players.one")
                    .withRepairs(
                            () -> picks || verb.filter(PlayersWord::isPicked).isEmpty()
                                    ? List.of()
                                    : List.of(Fix.choice(
                                            StandingsWords.WORDS.say("button.pick"), "/players pick " + input.text())))
                    .withExample("/players " + example)
                    .toException();
        }
        return this;
    }
}
