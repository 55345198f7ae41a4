package dev.arbitro.game.poker.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.reading.scan.TypedAmount;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.wording.Pronouns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Cards that stand together, with whose they are.
 *
 * @param word from its first word to its last
 * @param owner a player's name, or the label of a board or of the dead cards
 * @param pieces a folded player's are dead
 */
public record Pile(
        Role role, Word word, Optional<Word> owner, List<Cards> pieces, Optional<TypedAmount> chips, boolean isFolded) {

    static Pile empty(Role role, Word word, Optional<Word> owner) {
        return new Pile(role, word, owner, List.of(), Optional.empty(), false);
    }

    static Pile ofRandomHand(Word word) {
        return empty(Role.SEAT, word, Optional.empty()).with(Cards.of(word, Range.anyHand()), 0);
    }

    static int boardSize(List<Pile> piles) {
        int size = 0;
        for (Pile pile : piles) {
            size += pile.role.isFirstBoard() ? pile.size() : 0;
        }
        return size;
    }

    /** Empty for a pronoun, which no sentence can use as a name. */
    public Optional<String> properName() {
        return owner.map(Word::text).filter(name -> !Pronouns.isPronoun(name));
    }

    public boolean isNamed() {
        return role == Role.SEAT && owner.isPresent();
    }

    public boolean isShowing() {
        return role == Role.SEAT && !isFolded;
    }

    public List<TypedCard> cards() {
        return pieces.stream().flatMap(piece -> piece.cards().stream()).toList();
    }

    public int size() {
        int size = 0;
        for (Cards piece : pieces) {
            size += piece.size();
        }
        return size;
    }

    public boolean hasSuits() {
        return pieces.stream().allMatch(Cards::hasSuits);
    }

    /** Whether it is one range, or two ranks with no suits. */
    public boolean mayBeRange() {
        return size() == 2 && !pieces.get(0).hasSuits() && !last().hasSuits();
    }

    /** Its cards as typed; or all its words, if it has none. */
    public Word cardsWord() {
        return pieces.isEmpty() ? word : pieces.get(0).word().through(last().word());
    }

    /** A fold closes it, and so do chips or an owner after its cards. */
    boolean takesCards() {
        boolean endsInChips = chips.isPresent() && chips.get().word().end() == word.end();
        boolean endsInOwner = owner.isPresent() && owner.get().end() == word.end();
        return !isFolded && (pieces.isEmpty() || !(endsInChips || endsInOwner));
    }

    /** Whether its last cards may be a hand that has no chips yet. After a board's five, they are. */
    boolean takesChips() {
        return chips.isEmpty() && (role == Role.SEAT || role == Role.LOOSE || size() > Hand.SIZE);
    }

    Cards last() {
        return pieces.get(pieces.size() - 1);
    }

    /** With this piece in the place of so many of its last. */
    Pile with(Cards piece, int replaced) {
        List<Cards> all = new ArrayList<>(pieces.subList(0, pieces.size() - replaced));
        all.add(piece);
        return new Pile(role, word.through(piece.word()), owner, all, chips, isFolded);
    }

    Pile withChips(Term number) {
        TypedAmount amount =
                new TypedAmount(number.word(), number.as(Amount.class).orElseThrow());
        return new Pile(role, word.through(number.word()), owner, pieces, Optional.of(amount), isFolded);
    }

    Pile folded(Word fold) {
        return new Pile(Role.SEAT, word.through(fold), owner, pieces, chips, true);
    }

    /** Some of its pieces, as a pile of their own. The first keep the owner, and the last the chips. */
    Pile part(Role partRole, int from, int to) {
        boolean isLast = to == pieces.size();
        Word words = (from == 0 ? word : pieces.get(from).word())
                .through(isLast ? word : pieces.get(to - 1).word());
        Optional<Word> partOwner = from == 0 ? owner : Optional.empty();
        return new Pile(partRole, words, partOwner, pieces.subList(from, to), chips.filter(own -> isLast), isFolded);
    }
}
