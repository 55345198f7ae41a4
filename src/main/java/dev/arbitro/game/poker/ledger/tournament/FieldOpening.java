package dev.arbitro.game.poker.ledger.tournament;

import static dev.arbitro.game.poker.ledger.tournament.FieldWords.WORDS;
import static java.util.Objects.requireNonNull;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.clock.ClockReader;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.Choices;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.core.tournament.format.Roster;
import dev.arbitro.game.poker.ledger.tournament.FieldWords.Option;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.rules.tournament.Blinds;
import dev.arbitro.game.poker.rules.tournament.Payouts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a {@code start}: its options, each with its figures, and then the names. */
record FieldOpening(Input input, Request request) {

    private static final long USUAL_STACK = 5000;
    private static final Duration USUAL_LEVEL = Duration.ofMinutes(15);
    private static final int USUAL_LEVELS = 12;
    private static final int MAX_LEVELS = 60;
    private static final long MAX_CHIPS = 1_000_000_000;

    /** Each option, and which figures it takes. */
    private static final Map<Meaning, Predicate<List<Amount>>> OPTIONS = Map.of(
            Option.BUYIN, one(amount -> amount.cents() > 0 && amount.cents() <= Field.MAX_PAYMENT.cents()),
            Option.STACK, one(FieldOpening::isChips),
            Option.HOURS, one(hours -> hours.currency().isEmpty() && hours.cents() > 0 && hours.cents() <= 24 * 100),
            Option.PAYOUTS, FieldOpening::arePercentages,
            FieldVerb.BLINDS, FieldOpening::areLevels);

    private static final Scanner SCANNER = new Scanner(
            FieldWords.VOCABULARY,
            CommonVerb.VOCABULARY,
            ClockReader.WORDS,
            ClockReader::length,
            FieldOpening::levelsAt,
            Amounts::at);

    /** {@code 25/50,50/100}, whose commas are no decimal marks. A {@code k} is a thousand. */
    private static final Pattern LEVELS = Pattern.compile("\\d{1,9}k?/\\d{1,9}k?(?:,\\d{1,9}k?/\\d{1,9}k?)++");

    private record Figures(List<Amount> all) implements Meaning {}

    private record Parts(
            List<Participant> players,
            Map<Meaning, Once<List<Amount>>> options,
            Optional<Duration> level,
            boolean isLocked) {

        Optional<List<Amount>> figures(Meaning key) {
            return Optional.ofNullable(options.get(key)).flatMap(Once::get);
        }

        Optional<Amount> figure(Option key) {
            return figures(key).map(all -> all.get(0));
        }

        Optional<Word> word(Meaning key) {
            return Optional.ofNullable(options.get(key)).flatMap(Once::word);
        }
    }

    static boolean namesPoker(Input input) {
        return SCANNER.scan(input).stream().anyMatch(term -> term.is(Option.POKER) || term.is(Option.BUYIN));
    }

    private static Optional<Term> levelsAt(Characters text, int start) {
        Matcher levels = LEVELS.matcher(text.source()).region(start, text.length());
        return text.isDigit(start) && levels.lookingAt()
                ? Optional.of(Term.of(
                        text.word(start, levels.end()),
                        new Figures(Stream.of(levels.group().split("[/,]"))
                                .map(figure -> new Amount(100 * Long.parseLong(figure.replace("k", "000")), ""))
                                .toList())))
                : Optional.empty();
    }

    Fields read() {
        return Reader.of(SCANNER, ChatPlayers.including(List.of(), request), this::group)
                .read(input, this::check);
    }

    private Parts group(Terms terms) {
        terms.take(CommonVerb.START);
        terms.takeAll(term -> term.is(Option.POKER));
        boolean isLocked = !terms.takeAll(term -> term.is(Option.LOCKED)).isEmpty();
        Optional<Duration> level = ClockReader.takeTime(terms, FieldVerb.BLINDS);
        Map<Meaning, Once<List<Amount>>> options = new HashMap<>();
        terms.each(() -> {
            Term first = terms.peek();
            OPTIONS.keySet().stream().filter(first::is).findAny().ifPresent(key -> {
                terms.take();
                List<Amount> figures = figures(terms, key == Option.PAYOUTS || key == FieldVerb.BLINDS);
                if (!requireNonNull(OPTIONS.get(key)).test(figures)) {
                    throw badFigures(key, terms.since(first));
                }
                options.computeIfAbsent(key, unused -> new Once<>()).set(figures, terms.since(first));
            });
        });
        List<Participant> players = new ArrayList<>();
        terms.each(() -> {
            Term term = terms.peek();
            Optional<Participant> sender =
                    ChatPlayers.sender(List.of(), request).filter(unused -> term.is(Common.ME));
            if (sender.isPresent()) {
                terms.take();
                players.add(sender.get());
            } else if (term.isKey() && terms.peek(1).is(Amount.class)) {
                throw Options.unknown(terms.take().word()).toException();
            } else if (term.is(Name.class)) {
                terms.askUnless(Name.Slot.OPENING_LIST);
                players.add(ChatPlayers.usable(terms.take()));
            }
        });
        return new Parts(players, options, level, isLocked);
    }

    private static List<Amount> figures(Terms terms, boolean isList) {
        List<Amount> figures = new ArrayList<>();
        do {
            terms.take(Figures.class)
                    .map(Figures::all)
                    .or(() -> terms.take(Amount.class).map(List::of))
                    .ifPresent(figures::addAll);
        } while (isList && goesOn(terms));
        return figures;
    }

    /** Takes the marks between two figures of a list. */
    private static boolean goesOn(Terms terms) {
        boolean isParted = terms.take(Common.PERCENT) && terms.peek().is(Amount.class);
        return isParted
                || ((terms.peek(1).is(Amount.class) || terms.peek(1).is(Figures.class))
                        && (terms.take(Common.SLASH) || terms.take(Common.COMMA) || terms.take(Common.MINUS)));
    }

    private Fields check(Parts parts) {
        long stack = parts.figure(Option.STACK).map(Amount::whole).orElse(USUAL_STACK);
        Optional<Duration> evening = parts.figure(Option.HOURS)
                .map(hours -> Duration.ofHours(hours.cents()).dividedBy(100));
        Optional<List<Blinds>> typed = parts.figures(FieldVerb.BLINDS)
                .map(all -> Choices.inRows(all, 2).stream()
                        .map(pair -> new Blinds(pair.get(0).whole(), pair.get(1).whole()))
                        .toList());
        Optional<Payouts> payouts = parts.figures(Option.PAYOUTS)
                .map(all -> new Payouts(
                        all.stream().map(share -> new Money(share.cents())).toList()));
        if (payouts.filter(
                        shares -> shares.percentages().size() > parts.players().size())
                .isPresent()) {
            throw badFigures(Option.PAYOUTS, parts.word(Option.PAYOUTS).orElseThrow());
        }
        if (typed.isPresent() && evening.isPresent()) {
            throw Options.contradiction(
                            parts.word(FieldVerb.BLINDS).orElseThrow(),
                            parts.word(Option.HOURS).orElseThrow())
                    .toException();
        }
        Duration level = parts.level().orElse(USUAL_LEVEL);
        long levels = evening.map(length -> Math.round((double) length.toSeconds() / level.toSeconds()))
                .orElse((long) USUAL_LEVELS);
        if (levels < 2 || levels > MAX_LEVELS) {
            throw Refusal.of(
                            CommonError.CONTRADICTION,
                            parts.word(Option.HOURS).orElseThrow().position(),
                            WORDS.say("start.levels", levels, MAX_LEVELS))
                    .toException();
        }
        List<Participant> players = Roster.opening(parts.players(), 2, SettleUp.MAX_PLAYERS);
        Amount buyIn = parts.figure(Option.BUYIN)
                .orElseThrow(() -> Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("start.buyin"))
                        .withRepairs(() -> Stream.of("buyin:10", "buyin:20", "buyin:50")
                                .map(usual -> Fix.choice(Text.code(usual), input.text() + " " + usual))
                                .toList())
                        .toException());
        Structure structure = new Structure(
                buyIn,
                stack,
                level,
                typed.orElseGet(() -> Blinds.fitted(players.size(), stack, (int) levels)),
                payouts);
        return structure
                .putIn(Order.of(CommonVerb.START).with(players, List.of()).fields())
                .putOne("locked", parts.isLocked() ? 1 : 0);
    }

    private static RefusalException badFigures(Meaning key, Word option) {
        return Refusal.of(
                        CommonError.BAD_OPTION,
                        option.position(),
                        WORDS.say("start.bad-" + Ids.of((Enum<?>) key), option.quoted()))
                .toException();
    }

    private static Predicate<List<Amount>> one(Predicate<Amount> fits) {
        return all -> all.size() == 1 && fits.test(all.get(0));
    }

    private static boolean isChips(Amount amount) {
        return amount.isCount() && amount.whole() > 0 && amount.whole() <= MAX_CHIPS;
    }

    private static boolean areLevels(List<Amount> all) {
        return !all.isEmpty()
                && all.size() % 2 == 0
                && all.size() <= 2 * MAX_LEVELS
                && all.stream().allMatch(FieldOpening::isChips)
                && Choices.inRows(all, 2).stream()
                        .allMatch(pair -> pair.get(0).cents() <= pair.get(1).cents());
    }

    private static boolean arePercentages(List<Amount> all) {
        return all.stream().mapToLong(Amount::cents).sum() == 100 * 100
                && all.stream()
                        .allMatch(share -> share.cents() > 0 && share.currency().isEmpty())
                && IntStream.range(1, all.size())
                        .allMatch(place ->
                                all.get(place).cents() <= all.get(place - 1).cents());
    }
}
