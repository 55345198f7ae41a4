package dev.arbitro.game.mahjong.table.tournament;

import static dev.arbitro.game.mahjong.table.tournament.RoundWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.clock.ClockReader;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.core.tournament.format.Roster;
import dev.arbitro.game.mahjong.rules.seating.Round;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.check.OpeningCheck;
import dev.arbitro.game.mahjong.table.reading.group.Opening;
import dev.arbitro.game.mahjong.table.reading.group.OpeningGrammar;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import dev.arbitro.game.mahjong.table.tournament.RoundWords.Option;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a {@code start}: the tournament's own options, and then what a table's {@code start} takes. */
record RoundsOpening(Input input, Request request) {

    private static final int MAX_ROUNDS = 30;
    private static final List<Integer> USUAL_ROUNDS = List.of(3, 4, 5);
    private static final Duration USUAL_TIME = Duration.ofMinutes(90);

    private static final Scanner SCANNER = OpeningWord.scannerWith(
            RoundWords.VOCABULARY, CommonVerb.VOCABULARY, ClockReader.WORDS, ClockReader::length);

    private record Parts(Optional<Integer> rounds, Option seating, Duration time, Opening table) {}

    Fields read() {
        return Reader.of(SCANNER, ChatPlayers.including(List.of(), request), this::group)
                .read(input, this::check);
    }

    private Parts group(Terms terms) {
        terms.take(CommonVerb.START);
        terms.takeAll(term -> term.is(Option.MAHJONG));
        Duration time = ClockReader.takeTime(terms).orElse(USUAL_TIME);
        Once<Integer> rounds = new Once<>();
        Once<Option> seating = new Once<>();
        terms.each(() -> {
            Term first = terms.peek();
            if (first.is(Option.ROUNDS)
                    || (first.is(Common.DIGITS) && terms.peek(1).is(Option.ROUNDS))) {
                terms.take();
                Term second = terms.take();
                rounds.read(
                        terms.since(first),
                        () -> Options.number(
                                "rounds", (first.is(Option.ROUNDS) ? second : first).word(), 1, MAX_ROUNDS));
            } else if (terms.take(Option.SEATING) || isSeating(first)) {
                Term value = terms.take();
                if (!isSeating(value)) {
                    throw Options.notAmong("seating", value.word(), List.of("fixed", "swiss"))
                            .toException();
                }
                seating.set(value.as(Option.class).orElseThrow(), terms.since(first));
            }
        });
        Opening table = new OpeningGrammar(
                        terms, Verb.START, ChatPlayers.sender(List.of(), request), new Dates(terms, request))
                .group();
        return new Parts(rounds.get(), seating.get().orElse(Option.FIXED), time, table);
    }

    private static boolean isSeating(Term term) {
        return term.is(Option.FIXED) || term.is(Option.SWISS);
    }

    private Fields check(Parts parts) {
        Opening typed = parts.table();
        requireOnlyRules(typed);
        List<Participant> players = Roster.opening(
                typed.entrants().stream().map(Opening.Entrant::player).toList(), Round.SEATS, Rounds.MAX_PLAYERS);
        TableSetup table = new OpeningCheck(input, request, Optional.empty())
                .setup(typed, typed.entrants().subList(0, Round.SEATS));
        int rounds = parts.rounds()
                .orElseThrow(() -> Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("start.rounds"))
                        .withRepairs(() -> USUAL_ROUNDS.stream()
                                .map(count ->
                                        Fix.choice(Text.code("rounds:" + count), input.text() + " rounds:" + count))
                                .toList())
                        .toException());
        return Order.of(CommonVerb.START)
                .with(players, List.of())
                .fields()
                .putOne("rounds", rounds)
                .putOne("seating", parts.seating())
                .putOne("seconds", parts.time().toSeconds())
                .putOne("locked", table.isLocked() ? 1 : 0)
                .putOne("table", EntryFormat.write(TableEntry.of(Verb.START, Resolution.of(table.atStart())), table));
    }

    /** Seats, scores and days are each table's own. */
    private void requireOnlyRules(Opening typed) {
        Stream.of(
                        typed.scores().stream().map(Opening.Score::word),
                        typed.figures().entrySet().stream()
                                .filter(figure -> figure.getKey() != OpeningWord.OKA)
                                .map(Map.Entry::getValue),
                        typed.penalties().stream().map(Opening.Penalty::figure))
                .flatMap(Function.identity())
                .findFirst()
                .ifPresent(word -> {
                    throw Options.unknown(word).toException();
                });
        if (typed.day().isPresent() || !typed.winds().isEmpty() || typed.sanma().isPresent()) {
            throw Refusal.of(CommonError.BAD_OPTION, 0, WORDS.say("start.own")).toException();
        }
    }
}
