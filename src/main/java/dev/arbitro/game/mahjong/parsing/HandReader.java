package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Readings;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.notation.TileLexer;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the concealed tiles, the melds and the winning tile of one reading. */
public final class HandReader {
    private final List<Term> terms;
    private final CopyLimit copyLimit;
    private final List<Tile> concealed = new ArrayList<>(Hand.FULL);
    private final List<List<Tile>> groups = new ArrayList<>();
    private final List<Meld> melds = new ArrayList<>(0);
    private Term.@Nullable WinningTile winning;

    public HandReader(List<Term> terms, CopyLimit copyLimit) {
        this.terms = terms;
        this.copyLimit = copyLimit;
    }

    public static boolean isAboutTiles(Term term) {
        return term instanceof Term.Tiles
                || term instanceof Term.Call
                || term instanceof Term.WinningTile
                || term instanceof Term.Digits;
    }

    /** How many tiles the terms name, as players count them. Bare digits count where a suit follows, as in {@code 345 6s}. */
    public static int sizeOf(List<Term> terms) {
        int size = 0;
        int bareDigits = 0;
        for (Term term : terms) {
            if (term instanceof Term.Tiles loose) {
                size += loose.tiles().size() + (bareDigits > 0 && beginsWithDigit(term) ? bareDigits : 0);
            } else if (term instanceof Term.Call) {
                size += 3;
            } else if (term instanceof Term.WinningTile) {
                size++;
            }
            bareDigits = term instanceof Term.Digits ? bareDigits + term.word().length() : 0;
        }
        return size;
    }

    private static boolean beginsWithDigit(Term term) {
        return Character.isDigit(term.word().text().charAt(0));
    }

    /** Takes the term at this index if it is about the hand's tiles. */
    public void accept(int index) {
        Term term = terms.get(index);
        if (term instanceof Term.Tiles loose) {
            conceal(loose.tiles(), loose.word());
        } else if (term instanceof Term.Digits digits) {
            conceal(TileLexer.inSuit(digits.word(), sharedSuit(index)), digits.word());
        } else if (term instanceof Term.Call call) {
            copyLimit.take(call.meld().tiles(), call.word());
            if (!copyLimit.players().allows(call.meld().call())) {
                throw TermRefusals.of(CommonError.CONTRADICTION, call.word(), "players.chi")
                        .withRepair(() -> Fix.replacing(
                                call.word(), Notation.of(call.meld().tiles())))
                        .toException();
            }
            melds.add(call.meld());
        } else if (term instanceof Term.WinningTile tile) {
            win(tile);
        }
    }

    private void conceal(List<Tile> tiles, Word word) {
        copyLimit.take(tiles, word);
        concealed.addAll(tiles);
        groups.add(tiles);
    }

    private void win(Term.WinningTile tile) {
        Term.WinningTile earlier = winning;
        if (earlier != null && earlier.tile() != tile.tile()) {
            throw TermRefusals.of(MahjongError.TILE_COUNT, tile.word(), "count.second-plus")
                    .withRepairs(() ->
                            List.of(Fix.keeping(tile.word(), earlier.word()), Fix.keeping(earlier.word(), tile.word())))
                    .toException();
        }
        winning = tile;
        if (earlier == null && !mayBeNamedAgain(tile.tile())) {
            copyLimit.take(tile.tile(), tile.word());
        }
    }

    private boolean mayBeNamedAgain(Tile tile) {
        return sizeOf(terms) > Hand.FULL
                && terms.stream()
                        .anyMatch(term -> term instanceof Term.Tiles loose && tile.isIn(Kinds.of(loose.tiles())));
    }

    /** In {@code 123 456 789m}, the digits take the suit that follows. One group alone may just have lost its letter. */
    private Suit sharedSuit(int index) {
        Word digits = terms.get(index).word();
        int next = index;
        while (next < terms.size() && terms.get(next) instanceof Term.Digits) {
            next++;
        }
        boolean isShared = next < terms.size()
                && terms.get(next) instanceof Term.Tiles
                && beginsWithDigit(terms.get(next))
                && beginsWithDigit(terms.get(index));
        if (!isShared) {
            boolean hasUnknownSuit =
                    next == index + 1 && next < terms.size() && terms.get(next) instanceof Term.Unknown;
            throw TermRefusals.noSuit(
                            digits,
                            hasUnknownSuit
                                    ? terms.get(next).word()
                                    : new Word(digits.source(), digits.end(), digits.end()))
                    .toException();
        }
        Term.Tiles following = (Term.Tiles) terms.get(next);
        Suit suit = following.tiles().get(0).suit();
        List<Suit> absent = Stream.of(Suit.values())
                .filter(other -> other.makesRuns() && !hasSuit(other))
                .toList();
        if (absent.size() == 1
                && terms.stream().filter(Term.Digits.class::isInstance).count() == 1
                && following.word().text().matches("\\d+\\p{L}")) {
            throw Readings.ambiguous(Stream.of(absent.get(0), suit)
                            .map(guess -> Fix.replacing(digits, digits.text() + guess.letter())
                                    .line())
                            .toList())
                    .toException();
        }
        return suit;
    }

    private boolean hasSuit(Suit suit) {
        return terms.stream()
                .anyMatch(term -> (term instanceof Term.Tiles loose
                                && loose.tiles().get(0).suit() == suit)
                        || (term instanceof Term.Call call
                                && call.meld().tiles().get(0).suit() == suit));
    }

    /** The concealed tiles in the order typed, and the melds. A tile that was named as the winning one is not among them. */
    public Hand hand() {
        return new Hand(concealed, melds);
    }

    public TypedSets sets() {
        return new TypedSets(groups);
    }

    public Optional<Tile> winningTile() {
        return winning == null ? Optional.empty() : Optional.of(winning.tile());
    }

    /** Every tile that was typed. */
    public Hand allTiles() {
        return winning == null ? hand() : hand().plus(winning.tile());
    }
}
