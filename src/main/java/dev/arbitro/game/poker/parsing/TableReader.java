package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;
import static java.util.Objects.requireNonNull;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.parsing.Readings;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Reads the text of {@code /showdown} or {@code /odds}: it lists the layouts of the cards, and keeps those that are a legal deal. */
public final class TableReader {
    private final TableCommand command;
    private final Input input;
    private final Request request;
    private final List<Term> terms;
    private final FirstRefusal wordFaults = new FirstRefusal();
    private final TableWords words;

    private TableReader(TableCommand command, Input input, Request request, List<Term> terms) {
        this.command = command;
        this.input = input;
        this.request = request;
        this.terms = terms;
        this.words = new TableWords(
                command,
                input,
                command == TableCommand.ODDS ? RangeLists.in(terms, command.usualGame(request)) : terms,
                wordFaults);
    }

    public static TableQuery read(TableCommand command, Input input, Request request) {
        return command == TableCommand.ODDS
                ? new OddsReadings(input, request).choose()
                : read(command, input, request, List.of(TermGrammar.Mode.values()));
    }

    /** Doubtful words are read in each mode in turn. Taking cards for a name is never the reason for a refusal. */
    static TableQuery read(TableCommand command, Input input, Request request, List<TermGrammar.Mode> modes) {
        Refusal refusal = null;
        List<Term> tried = List.of();
        for (TermGrammar.Mode mode : modes) {
            List<Term> terms = TermGrammar.ofTable(command, input, mode);
            if (refusal != null && terms.equals(tried)) {
                continue;
            }
            tried = terms;
            try {
                return new TableReader(command, input, request, terms).query();
            } catch (RefusalException refused) {
                if (refused.refusal().code() == CommonError.AMBIGUOUS) {
                    throw refused;
                }
                refusal = refusal == null || mode != TermGrammar.Mode.NAMES_FIRST
                        ? refused.refusal()
                        : refusal.withRepairs(refused.refusal().repairs());
            }
            if (TermGrammar.isCutShort(terms)) {
                break;
            }
        }
        throw requireNonNull(refusal).toException();
    }

    /** Empty for a text that would be refused. */
    public static Optional<TableQuery> tryRead(TableCommand command, Input input, Request request) {
        try {
            return Optional.of(read(command, input, request));
        } catch (RefusalException refused) {
            return Optional.empty();
        }
    }

    /** Whether it has two hands or more. A whole board, or a game with none, is a showdown's; a range or anything else is for the odds. */
    public static boolean recognizes(TableCommand command, Input input, Request request) {
        for (TermGrammar.Mode mode : TermGrammar.Mode.values()) {
            List<Term> terms = TermGrammar.ofTable(input, mode);
            if (TermGrammar.isCutShort(terms) || !isSurelyPoker(terms) || onlyDescribesHands(input, terms)) {
                return false;
            }
            if (asksOdds(input, terms)
                    && terms.stream().noneMatch(Term.Versus.class::isInstance)
                    && tryRead(TableCommand.ODDS, input, request)
                            .filter(table -> table.board().size() < Hand.SIZE)
                            .isPresent()) {
                return command == TableCommand.ODDS;
            }
            for (TableCommand fitting : TableCommand.values()) {
                TableReader reader =
                        new TableReader(fitting, input, request, TermGrammar.ofTable(fitting, input, mode));
                if (reader.layouts().stream().anyMatch(layout -> layout.doubt() != Doubt.TOO_GREAT)) {
                    return command == (terms.stream().anyMatch(TableReader::isWideRange) ? TableCommand.ODDS : fitting);
                }
            }
        }
        return false;
    }

    /** Whether it asks for outs or chances on a board that it names. */
    public static boolean asksOdds(Input input, List<Term> terms) {
        return terms.stream().anyMatch(TableReader::labelsBoard) && TermScanner.mentions(input, Keyword.ASKS_ODDS);
    }

    /** Whether it has no board and no card in letters or figures, as in "aces and eights with a king kicker". */
    private static boolean onlyDescribesHands(Input input, List<Term> terms) {
        return terms.stream().noneMatch(term -> labelsBoard(term) || term instanceof Term.Versus || isNotation(term))
                && TermScanner.mentions(input, Keyword.HAND_NAME);
    }

    /** Whether the text has no hand that was typed card by card, so that the hands' names are all there is to judge. */
    public static boolean hasNoDeal(Input input) {
        List<Term> terms = TermGrammar.ofCards(input, TermGrammar.Mode.QUEENS_AS_RANKS);
        return terms.stream().noneMatch(term -> isNotation(term) || term instanceof Term.Fault)
                && terms.stream().filter(Term.Cards.class::isInstance).count() < Hand.SIZE;
    }

    private static boolean isNotation(Term term) {
        return term instanceof Term.Cards cards
                && (cards.run().hasSuits()
                        || (cards.run().cards().size() > 1 && !cards.run().isGroupInWords()));
    }

    private static boolean labelsBoard(Term term) {
        return term instanceof Term.Label label && label.keyword().labelsBoard();
    }

    private static boolean isSurelyPoker(List<Term> terms) {
        return terms.stream().anyMatch(TableReader::isSurelyPoker)
                || (terms.stream().anyMatch(TableReader::labelsBoard)
                        && terms.stream().filter(Term.Cards.class::isInstance).count()
                                >= Hand.SIZE + 2 * PokerRules.MIN_PLAYERS);
    }

    private static boolean isWideRange(Term term) {
        return term instanceof Term.Cards cards && cards.run().isWideRange();
    }

    /** Chatter has digits and single letters too. */
    private static boolean isSurelyPoker(Term term) {
        return term instanceof Term.Versus
                || (term instanceof Term.Cards
                        && term.word().length() > 1
                        && !term.word().text().chars().allMatch(Character::isDigit));
    }

    private List<Layout> layouts() {
        List<Variant> games = words.game.named().map(List::of).orElseGet(() -> command.likelyGames(request));
        List<Layout> layouts = new ArrayList<>();
        games.forEach(game -> layouts.addAll(Layouts.fitting(command, words, game, request)));
        layouts.sort(Comparator.comparingInt(this::cost));
        return layouts;
    }

    /** The typing weighs most, then the order of the groups, then whether the game is the usual one. */
    private int cost(Layout layout) {
        boolean isGuess = words.game.named().isEmpty() && layout.variant() != command.usualGame(request);
        Doubt doubt = isGuess && !layout.variant().hasBoard() && mixesNames(layout)
                ? layout.doubt().max(Doubt.CUT)
                : layout.doubt();
        return 4 * doubt.ordinal() + (layout.isUnusual() ? 2 : 0) + (isGuess ? 1 : 0);
    }

    private static boolean mixesNames(Layout layout) {
        return layout.showing().stream()
                        .map(seat -> seat.typedName().isPresent())
                        .distinct()
                        .count()
                > 1;
    }

    private TableQuery query() {
        boolean allReadable = terms.stream()
                .noneMatch(
                        term -> term instanceof Term.Cards cards && !cards.run().isReadable());
        List<Layout> layouts = allReadable ? layouts() : List.of();
        List<Layout> sensible = new ArrayList<>(layouts);
        sensible.removeIf(layout -> layout.doubt() == Doubt.TOO_GREAT);
        if (sensible.isEmpty()) {
            try {
                return check(layoutAsTyped());
            } catch (RefusalException refused) {
                throw refused.refusal().withRepairs(() -> regroupings(layouts)).toException();
            }
        }
        Readings<TableQuery> readings = new Readings<>();
        sensible.forEach(layout -> readings.attempt(cost(layout), () -> check(layout)));
        return readings.choose(TableQuery::text);
    }

    /** Its game is the one that was named, or that the first hand's size suggests. */
    private Layout layoutAsTyped() {
        LayoutBuilder typed = Layouts.asTyped(words, request);
        List<Integer> sizes = typed.seats().stream()
                .filter(seat -> !seat.folded())
                .map(seat -> seat.hand().size())
                .distinct()
                .toList();
        int commonCards = typed.build(GameOptions.DEFAULT_GAME).board().size() == 1 ? 1 : 0;
        List<Variant> likely = command.likelyGames(request);
        return typed.build(words.game
                .named()
                .orElseGet(() -> likely.stream()
                        .filter(game -> !sizes.isEmpty()
                                && sizes.stream()
                                        .allMatch(size ->
                                                game.handSizes(commonCards).contains(size)))
                        .min(Comparator.comparing(
                                game -> game.hasBoard() == typed.streets().isEmpty()))
                        .orElse(likely.get(0))));
    }

    /** A game word that the cards do not fit can go; and words of cards can be cut, if the player agrees. */
    private List<Fix> regroupings(List<Layout> layouts) {
        List<Fix> repairs = new ArrayList<>();
        words.game
                .gameWord()
                .filter(word -> words.game
                        .named()
                        .filter(game -> !fitsOnlySomeHands(game))
                        .isPresent())
                .ifPresent(word -> repairs.add(Fix.dropping(word)));
        Readings<TableQuery> readings = new Readings<>();
        layouts.stream().limit(hasEqualHands() ? 0 : 1).forEach(layout -> readings.attempt(0, () -> check(layout)));
        if (!readings.isEmpty()) {
            repairs.add(Fix.of(readings.choose(TableQuery::text).text()));
        }
        return repairs;
    }

    /** Cutting hands that were typed alike would only invent a player. */
    private boolean hasEqualHands() {
        List<Seat> showing = layoutAsTyped().showing();
        return showing.size() >= PokerRules.MIN_PLAYERS
                && showing.stream().map(seat -> seat.hand().size()).distinct().count() == 1;
    }

    /** The fault is then in the other hands, and the game is surely the one that was meant. */
    private boolean fitsOnlySomeHands(Variant game) {
        Layout typed = layoutAsTyped();
        List<Integer> sizes = game.handSizes(typed.board().size());
        return typed.showing().stream()
                        .map(seat -> sizes.contains(seat.hand().size()))
                        .distinct()
                        .count()
                > 1;
    }

    /** What stands where cards or a name would may be a mistyped word: {@code b:flod}, {@code gmae:omaha}. */
    private List<Fix> respellings() {
        return terms.stream()
                .filter(term ->
                        term instanceof Term.Cards cards ? !cards.run().isReadable() : term instanceof Term.Name)
                .limit(PokerRules.MAX_PLAYERS)
                .flatMap(term ->
                        TermScanner.nearest(term.word()).map(meant -> Fix.replacing(term.word(), meant)).stream())
                .toList();
    }

    private TableQuery check(Layout asTyped) {
        Layout typed = asTyped.withoutRepeatedCards(request.language());
        FirstRefusal faults = new FirstRefusal();
        faults.attempt(wordFaults::throwFirst);
        List<Seat> seats = new ArrayList<>(typed.seats());
        seats.replaceAll(
                seat -> command == TableCommand.ODDS ? seat.withChips(Optional.empty()) : words.money.staked(seat));
        PokerRules rules = words.game.rules(typed.variant(), seats.size(), request.settings(), faults);
        SeatRanges ranges = new SeatRanges(command, typed);
        CardReader reader = new CardReader(ranges.dealtGroups(), ranges.listedHands(), request.language());
        reader.checkSpelling(faults);
        reader.checkDealtFrom(words.game.isUnknown() ? Deck.FULL : rules.deck(), faults);
        new SeatChecks(command, seats, input, faults).run();
        new GroupChecks(command, words, typed, reader, input, faults).run();
        if (!words.game.isUnknown()) {
            new CountChecks(command, rules, typed, input.end(), faults).run();
        }
        faults.throwFirst(refusal -> words.game
                .withLargerDeck(refusal, rules, reader.allCards(), input)
                .withRepairs(this::respellings)
                .withExample(WORDS.say("example." + Ids.of(command) + "." + Ids.of(rules.variant()))
                        .plain(request.language())));

        List<List<Card>> reruns = new ArrayList<>();
        typed.reruns().forEach(rerun -> reruns.add(reader.cards(rerun.cards())));
        List<Card> dead = new ArrayList<>();
        typed.dead().forEach(group -> dead.addAll(reader.cards(group)));
        TableQuery table = new TableQuery(
                rules,
                seats.stream()
                        .map(seat -> new Player(seat.name(), reader.cards(seat.hand()), seat.stake(), seat.folded()))
                        .toList(),
                ranges.read(reader),
                reader.cards(typed.board()),
                reruns,
                dead,
                words.money.read(seats, input, request.settings()),
                words.game.named().isEmpty(),
                words.game.guessesDeck(rules, request.settings()),
                terms.stream().anyMatch(Term.Details.class::isInstance),
                rules.variant().order().seesSuits() ? reader.assumptions() : List.of());
        ranges.requireDeal(table);
        return table;
    }
}
