package dev.arbitro.game.poker.reading.group;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.wording.Pronouns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Sorts terms into piles. A label, a name or {@code vs} opens one; cards, a fold and chips go to the one that is open. */
final class PileGrammar {

    private static final Pattern ROUND_STAKE = Pattern.compile("\\d*00|1?[2-9]0");

    /** Hands are seldom typed with 1 for the ace or 0 for the ten. */
    private static final Pattern UNLIKE_RANKS = Pattern.compile("(?!10$)\\d*[01]\\d*");

    /** What ties cards to an owner who is named after them. */
    private static final Pattern BELONGS_TO = Pattern.compile("(?i) ?\\(| (?:of|for|di) ");

    private final CardCommand command;
    private final Terms terms;
    private final CardChoice choice;
    private final Seating seating;

    /** Whether owners follow their cards: {@code AhKh di Ugo}, {@code 2c7d9h on the flop}. */
    private final boolean ownersFollow;

    private final List<Pile> piles = new ArrayList<>();
    private Optional<Word> runAgain = Optional.empty();

    private PileGrammar(CardCommand command, Terms terms, CardChoice choice, Seating seating, boolean ownersFollow) {
        this.ownersFollow = ownersFollow;
        this.command = command;
        this.terms = terms;
        this.choice = choice;
        this.seating = seating;
        terms.each(this::step);
    }

    /** A bare word is a name only if the line's other players have names too. */
    static List<Pile> read(
            CardCommand command, Terms terms, CardChoice choice, DealOptions options, boolean isStakesAlone) {
        terms.each(() -> takeLink(terms));
        boolean takesLists = isStakesAlone && options.amount(Common.EACH).isPresent();
        boolean ownersFollow = endsAPhrase(terms, (before, name) -> belongsTo(before.word(), name))
                ? terms.usually()
                : endsAPhrase(
                                terms,
                                (before, label) ->
                                        label.is(Role.class) && (before.is(Cards.class) || before.is(Role.class)))
                        && !terms.usually();
        Function<Name.Slot, PileGrammar> reading = slot -> new PileGrammar(
                command,
                terms,
                choice,
                new Seating(terms, slot, isStakesAlone, takesLists, new ArrayList<>()),
                ownersFollow);
        PileGrammar read = terms.attempt(() -> Optional.of(reading.apply(Name.Slot.REQUIRED))
                        .filter(grammar -> grammar.seating.bareWords().isEmpty() || grammar.needsBareNames()))
                .orElseGet(() -> reading.apply(Name.Slot.DUE));
        read.runAgain
                .filter(word ->
                        read.piles.stream().noneMatch(pile -> pile.role().isRerun()))
                .ifPresent(word -> terms.fault(
                        Refusal.of(CardError.CARD_COUNT, word.position(), WORDS.say("rerun.missing", word.quoted()))));
        return read.piles;
    }

    /** Whether some such owner, told by the term before it, has no cards right after it. */
    private static boolean endsAPhrase(Terms terms, BiPredicate<Term, Term> isOwner) {
        List<Term> rest = terms.rest();
        return IntStream.range(1, rest.size()).anyMatch(index -> {
            Term owner = rest.get(index);
            return isOwner.test(rest.get(index - 1), owner)
                    && (index + 1 == rest.size()
                            || !rest.get(index + 1).is(Cards.class)
                            || Gap.isWide(
                                    terms.input(),
                                    owner.end(),
                                    rest.get(index + 1).position()));
        });
    }

    private static boolean belongsTo(Word cards, Term owner) {
        return owner.as(Name.class).filter(name -> name.fits(Name.Slot.DUE)).isPresent()
                && BELONGS_TO
                        .matcher(cards.source())
                        .region(cards.end(), owner.position())
                        .matches();
    }

    /** Gives the cards that were just typed, back to a comma or a word, to the name or the label after them. */
    private boolean ownerAfterCards() {
        if (!isOpen(pile -> pile.takesCards() && !pile.pieces().isEmpty())) {
            return false;
        }
        Pile pile = open();
        Term owner = terms.peek(terms.peek().is(Role.BOARD) && terms.peek(1).is(Role.class) ? 1 : 0);
        Optional<Role> role = belongsTo(pile.word(), owner)
                ? Optional.of(Role.SEAT)
                : owner.as(Role.class).filter(label -> label.isFirstBoard() && !followsComma(terms.peek()));
        List<Cards> pieces = pile.pieces();
        int from = pieces.size() - 1;
        while (from > 0
                && pieces.get(from).word().position()
                                - pieces.get(from - 1).word().end()
                        <= 1) {
            from--;
        }
        if (role.isEmpty() || (from == 0 && pile.owner().isPresent())) {
            return false;
        }
        Pile owned = pile.part(role.get(), from, pieces.size());
        // "Against QsQd on the turn" tells when, and not which card the turn was.
        boolean fits = switch (role.get()) {
            case SEAT -> true;
            case BOARD -> owned.size() >= 3 && (from > 0 || pile.role() == Role.LOOSE);
            default -> owned.size() == 1;
        };
        if (!fits) {
            return false;
        }
        piles.remove(piles.size() - 1);
        if (from > 0) {
            piles.add(pile.part(pile.role(), 0, from));
        }
        terms.take(owner.equals(terms.peek()) ? 1 : 2);
        piles.add(new Pile(
                role.get(),
                owned.word().through(owner.word()),
                Optional.of(owner.word()),
                owned.pieces(),
                owned.chips(),
                false));
        return true;
    }

    /** A dash, a slash or a plus only parts two things, unless it is the sign of an amount. */
    private static void takeLink(Terms terms) {
        Term mark = terms.peek();
        Term next = terms.peek(1);
        boolean isSign =
                mark.touches(next) && next.is(Amount.class) && !terms.previous().touches(mark);
        // A plus that the lexer left after cards, as in AhKh+, means something that is not read.
        boolean isRangeMark = mark.is(Common.PLUS) && !next.is(Cards.class);
        if (mark.is(Common.SLASH) || ((mark.is(Common.MINUS) || mark.is(Common.PLUS)) && !isSign && !isRangeMark)) {
            terms.take();
        }
    }

    private void step() {
        Term term = terms.peek();
        if (ownersFollow && ownerAfterCards()) {
            return;
        }
        if (command == CardCommand.POKER) {
            if (term.as(Role.class).filter(Role::isFirstBoard).isPresent()) {
                label();
            } else if (term.is(CardWord.PRONOUN)
                    && Pronouns.isSpeaker(term.word().text())) {
                open(Role.LOOSE, terms.take().word(), Optional.empty());
            } else {
                cards();
            }
        } else if (term.is(CardWord.FOLD) && (!term.is(Role.DEAD) || !labelsCards())) {
            fold();
        } else if (term.is(Role.class)) {
            label();
        } else if (term.is(CardWord.RUN_AGAIN)) {
            runAgain();
        } else if (term.is(CardWord.VERSUS) && !(term.isKey() && term.is(CardWord.ODD_NAME))) {
            versus();
        } else if (term.is(CardWord.SUITED) || term.is(CardWord.OFFSUIT)) {
            suitedness();
        } else if (!name() && terms.peek().equals(term)) {
            if (term.is(Amount.class) && isChips(term)) {
                chips();
            } else {
                cards();
            }
        }
    }

    /** What follows a name's colon is never another name: {@code b:fodl:4}. */
    private boolean name() {
        Term first = terms.peek();
        if (Seating.isValue(first)
                && isOpen(pile -> pile.owner().isPresent() && pile.word().end() + 1 == first.position())) {
            return false;
        }
        Optional<Word> name = seating.take();
        name.ifPresent(word -> {
            if (isOpen(pile -> pile.role() == Role.SEAT && pile.owner().isEmpty() && isEmpty(pile))) {
                piles.remove(piles.size() - 1);
            }
            open(Role.SEAT, terms.since(first), name);
        });
        return name.isPresent();
    }

    private void cards() {
        choice.next(terms).ifPresent(cards -> {
            terms.take();
            if (!isOpen(Pile::takesCards)) {
                open(Role.LOOSE, cards.word(), Optional.empty());
            }
            change(pile -> pile.with(cards, 0));
        });
    }

    /** {@code AK suited}, {@code ace king off}. */
    private void suitedness() {
        if (command != CardCommand.ODDS || !isOpen(pile -> pile.size() >= 2)) {
            return;
        }
        Cards last = open().last();
        int pieces = last.size() == 1 ? 2 : 1;
        Cards first = open().pieces().get(open().pieces().size() - pieces);
        Rank other = last.rank(last.size() - 1);
        if (first.size() * pieces == 2
                && !first.hasSuits()
                && !last.hasSuits()
                && last.range().isEmpty()
                && first.rank(0) != other) {
            Range.Suits suits = terms.peek().is(CardWord.SUITED) ? Range.Suits.SUITED : Range.Suits.OFFSUIT;
            Cards range = Cards.of(first.word().through(terms.take().word()), Range.of(first.rank(0), other, suits));
            change(pile -> pile.with(range, pieces));
        }
    }

    /** A number that could be ranks is chips after a fold, and beside a hand that has suits or a name. */
    private boolean isChips(Term number) {
        Optional<Cards> ranks = number.as(Cards.class);
        if (seating.isStakesAlone() || ranks.isEmpty()) {
            return true;
        }
        Term next = terms.peek(1);
        String text = terms.input().text();
        boolean opensList = text.startsWith(",", number.end())
                && next.position() == number.end() + 1
                && isOpen(pile -> pile.pieces().isEmpty());
        boolean isListed = command == CardCommand.ODDS
                && ranks.get().size() == 2
                && (opensList || text.startsWith(",", number.position() - 1));
        if (isListed || !isOpen(Pile::takesChips)) {
            return false;
        }
        Pile pile = open();
        if (pile.isFolded() || (Seating.isValue(number) && !pile.pieces().isEmpty())) {
            return true;
        }
        if (pile.pieces().isEmpty()) {
            boolean holdingFollows = next.is(CardWord.FOLD)
                    || next.as(Cards.class).filter(Cards::hasSuits).isPresent();
            return pile.isNamed()
                    && (holdingFollows
                            || ROUND_STAKE.matcher(number.word().text()).matches());
        }
        boolean isUnlikeRanks = UNLIKE_RANKS.matcher(number.word().text()).matches();
        if (!pile.last().hasSuits()) {
            return pile.size() > 1
                    && (isUnlikeRanks || (pile.isNamed() && ranks.get().size() > 1 && !followsComma(number)));
        }
        boolean mayBeHand =
                ranks.get().size() == 2 && !isUnlikeRanks && (command == CardCommand.ODDS || followsComma(number));
        return (pile.isNamed() || !mayBeHand) && pile.size() > 1;
    }

    /** Stakes need no names, but among players who have them an amount with none is nobody's. */
    private void chips() {
        if (isOpen(Pile::takesChips)) {
            change(pile -> pile.withChips(terms.take()));
            // The scanner of ranges cuts 25,75 in two.
            if (command == CardCommand.ODDS
                    && terms.peek().is(Common.DIGITS)
                    && terms.peek().position() == open().word().end() + 1
                    && !terms.input().text().startsWith(" ", open().word().end())) {
                terms.take();
            }
        } else if (seating.isStakesAlone() && piles.stream().noneMatch(Pile::isNamed)) {
            open(Role.SEAT, terms.peek().word(), Optional.empty());
            change(pile -> pile.withChips(terms.take()));
        }
    }

    /** It is the open player's, unless it opens a seat of its own, as {@code fold:40} does. */
    private void fold() {
        Term fold = terms.peek();
        boolean chipsFollow = terms.peek(1).is(Amount.class);
        boolean isDue = isOpen(pile -> pile.role() == Role.SEAT && isEmpty(pile));
        boolean isClosed = fold.isKey() || followsComma(fold) || !isOpen(Pile::takesChips);
        // Among bare hands, the word of the notation stands for a player.
        boolean isBare = List.of("fold", "passo").contains(fold.word().lower())
                && !isOpen(pile -> pile.isShowing() || pile.isNamed());
        if (!isDue && !Seating.isValue(fold) && (chipsFollow ? isClosed : isBare)) {
            open(Role.SEAT, fold.word(), Optional.empty());
        } else if (!isOpen(pile -> pile.role() == Role.SEAT && !pile.isFolded() && (pile.isNamed() || isDue))) {
            return;
        }
        // The cards in "Anna folds AhAd" are hers, and no other player's.
        boolean showsCards = labelsCards() && open().isNamed() && isEmpty(open());
        change(pile -> pile.folded(terms.take().word()));
        if (showsCards && !followsComma(terms.peek())) {
            open(Role.DEAD, fold.word(), Optional.of(fold.word()));
        }
    }

    /** {@code mucked 2h3h} is dead cards, and {@code Carl:mucked:40} a fold. */
    private boolean labelsCards() {
        return terms.peek(1).is(Cards.class) && !terms.peek(1).is(Amount.class) && !Seating.isValue(terms.peek());
    }

    private void label() {
        Term label = terms.peek();
        Role role = label.as(Role.class).orElseThrow();
        Term next = terms.peek(1);
        if (!label.isKey() && !next.is(Cards.class) && !next.is(Fault.class)) {
            // The cards have another label in "on the flop 2c7d9h" and in "on a 2c7d9h flop".
            boolean endsBoard =
                    isOpen(pile -> pile.role() == Role.BOARD && (pile.size() == 3 || !label.is(CardWord.FLOP)));
            if (role == Role.BOARD && (endsBoard || next.is(Role.class))) {
                terms.take();
            } else if (role.isRerun()
                    && next.as(Role.class).filter(Role::isFirstBoard).isPresent()) {
                open(role, terms.take().word(), Optional.of(label.word()));
            }
            return;
        }
        terms.take();
        if (label.is(CardWord.FOLD)
                && isOpen(pile -> pile.isNamed() && pile.pieces().isEmpty())) {
            change(pile -> pile.folded(label.word()));
        }
        boolean isRepeated = role.isFirstBoard()
                && piles.stream()
                        .anyMatch(
                                pile -> pile.role() == role || (pile.role() == Role.BOARD && pile.size() == Hand.SIZE));
        if (isOpen(pile -> pile.role().isRerun() && continuesRerun(pile, label, role, isRepeated))) {
            return;
        }
        open(isRepeated && runAgain.isPresent() ? nextRerun() : role, label.word(), Optional.of(label.word()));
    }

    /** As in {@code second turn 9s river 3d}, or {@code … second river 3d}. */
    private static boolean continuesRerun(Pile rerun, Term label, Role role, boolean isRepeated) {
        boolean isAnotherWord = !rerun.word().lower().contains(label.word().lower());
        return rerun.pieces().isEmpty()
                || (isAnotherWord && (role == rerun.role() || (isRepeated && role != Role.BOARD)));
    }

    /** It labels the cards after it, once there is a first board. */
    private void runAgain() {
        Word word = terms.take().word();
        runAgain = Optional.of(word);
        if (terms.peek().is(Cards.class)
                && piles.stream().anyMatch(pile -> pile.role().isFirstBoard())) {
            open(nextRerun(), word, Optional.of(word));
        }
    }

    private Role nextRerun() {
        return piles.stream().anyMatch(pile -> pile.role() == Role.BOARD2) ? Role.BOARD3 : Role.BOARD2;
    }

    /** In {@code /odds}, "against 3 players" is three random hands. */
    private void versus() {
        Term next = terms.peek(1);
        Term unit = terms.peek(2);
        int count = next.count();
        boolean isCounted = unit.is(CardWord.ANY_HAND)
                ? next.word().length() == 1 || !next.is(Common.DIGITS)
                : unit.is(CardWord.PLAYERS) || unit.is(CardWord.PLAYER);
        if (command == CardCommand.ODDS && isCounted && count > 0 && count < PokerRules.MAX_PLAYERS) {
            terms.take();
            Word opponents = terms.take().word().through(terms.take().word());
            piles.addAll(Collections.nCopies(count, Pile.ofRandomHand(opponents)));
        } else if (Seating.isHolding(next)
                || Seating.mayBeName(next)
                || next.is(CardWord.PRONOUN)
                || next.is(CardWord.PLAYER)) {
            open(Role.SEAT, terms.take().word(), Optional.empty());
        }
    }

    /** A phone capitalises one name by itself. Beside two that are, a word in small letters is no name. */
    private boolean needsBareNames() {
        List<Pile> players = piles.stream()
                .filter(pile -> pile.role() == Role.SEAT || pile.role() == Role.LOOSE)
                .toList();
        long capitalised = players.stream()
                .flatMap(pile -> pile.owner().stream())
                .filter(PileGrammar::isCapitalised)
                .count();
        // Cards of no player may be the board.
        return (capitalised < 2 || seating.bareWords().stream().allMatch(PileGrammar::isCapitalised))
                && players.stream().filter(Pile::isNamed).count() >= PokerRules.MIN_PLAYERS
                && players.stream().allMatch(pile -> pile.isNamed() || (pile.role() == Role.LOOSE && pile.size() > 2));
    }

    private static boolean isCapitalised(Word name) {
        return name.length() > 1 && Character.isUpperCase(name.text().charAt(0));
    }

    private boolean followsComma(Term term) {
        return !piles.isEmpty() && Gap.isWide(terms.input(), open().word().end(), term.position());
    }

    private static boolean isEmpty(Pile pile) {
        return pile.pieces().isEmpty() && pile.chips().isEmpty() && !pile.isFolded();
    }

    private boolean isOpen(Predicate<Pile> test) {
        return !piles.isEmpty() && test.test(open());
    }

    private Pile open() {
        return piles.get(piles.size() - 1);
    }

    private void open(Role role, Word word, Optional<Word> owner) {
        piles.add(Pile.empty(role, word, owner));
    }

    private void change(UnaryOperator<Pile> change) {
        piles.set(piles.size() - 1, change.apply(open()));
    }
}
