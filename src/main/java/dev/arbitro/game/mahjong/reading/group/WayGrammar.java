package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.NumberedRound;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Takes ron or tsumo, the seat and the round, and whether the hand is open, in any family of mahjong. */
public final class WayGrammar {
    /** No sentence chains more winds and their words than this. */
    private static final int MAX_AHEAD = 6;

    private final Terms terms;
    private final Runnable winningTile;
    private final BooleanSupplier isCountNext;
    private final Once<Boolean> tsumo = new Once<>();
    private final Once<Boolean> dealer = new Once<>();
    private final Once<Boolean> open = new Once<>();
    private final Once<Wind> seat = new Once<>();
    private final Once<Wind> round = new Once<>();

    /**
     * A grammar for one win.
     *
     * @param winningTile takes the tile that may follow {@code ron} or {@code tsumo}
     * @param isCountNext whether the number at the cursor belongs to the word after it, as in {@code east 2 dora}
     */
    public WayGrammar(Terms terms, Runnable winningTile, BooleanSupplier isCountNext) {
        this.terms = terms;
        this.winningTile = winningTile;
        this.isCountNext = isCountNext;
    }

    public Once<Boolean> tsumo() {
        return tsumo;
    }

    public Once<Boolean> dealer() {
        return dealer;
    }

    public Once<Boolean> open() {
        return open;
    }

    public Once<Wind> seat() {
        return seat;
    }

    public Once<Wind> round() {
        return round;
    }

    /** Refuses "open" beside a hand with no called set, and "closed" beside one that has any. */
    public void requireOpenAs(Hand hand) {
        if (open.is(hand.isClosed())) {
            Word word = open.word().orElseThrow();
            throw TextFaults.of(CommonError.CONTRADICTION, word, hand.isClosed() ? "word.open" : "word.closed")
                    .at(terms.input().end())
                    .withRepairs(() -> hand.isClosed() ? List.of() : TextFaults.without(word))
                    .toException();
        }
    }

    /** Takes one phrase at the cursor. It comes before the step of the tiles, since a wind is a tile too. */
    public boolean step() {
        Term first = terms.peek();
        if (isPlayer(first) && terms.peek(1).is(HandWord.DISCARDED)) {
            return discardedBy(first, first);
        }
        if (windOf(first).isPresent()) {
            return windFirst();
        }
        return switch (first.as(HandWord.class).orElse(HandWord.WIN)) {
            case RON, TSUMO -> {
                flag(first, true);
                winningTile.run();
                yield true;
            }
            case DEALER, NON_DEALER -> flag(first, true);
            case SEAT, ROUND, I_AM -> wordFirst();
            case FROM, ON -> discarder();
            case ALONE -> terms.previous().is(Tiles.class) && take(first, HandWord.RON, tsumo, true);
            default -> false;
        };
    }

    /** Takes the word at the cursor as said or denied. The phrase began at {@code first}. */
    public boolean flag(Term first, boolean holds) {
        boolean isEast = windOf(terms.peek()).equals(Optional.of(Wind.EAST)) && !holds && !windLeads(terms, 0);
        HandWord word =
                isEast ? HandWord.DEALER : terms.peek().as(HandWord.class).orElse(HandWord.WIN);
        return switch (word) {
            case RON, TSUMO -> take(first, HandWord.RON, tsumo, (word == HandWord.TSUMO) == holds);
            case DEALER, NON_DEALER -> take(first, HandWord.SEAT, dealer, (word == HandWord.DEALER) == holds);
            case OPEN, CLOSED -> take(first, HandWord.OPEN, open, (word == HandWord.OPEN) == holds);
            default -> false;
        };
    }

    /** {@code discarded the 6s}, with no player before it. */
    boolean discardedTile() {
        Term first = terms.peek();
        if (!first.is(HandWord.DISCARDED) || Tiles.oneIn(terms.peek(1)).isEmpty()) {
            return false;
        }
        take(first, HandWord.RON, tsumo, false);
        winningTile.run();
        return true;
    }

    /** Takes a wind that has no word beside it, or {@code E1}. Where the round can matter, it may be either. */
    public boolean bareWind(boolean mayBeRound) {
        Term first = terms.peek();
        if (first.is(NumberedRound.class)) {
            return take(
                    first,
                    HandWord.ROUND,
                    round,
                    first.as(NumberedRound.class).orElseThrow().round());
        }
        Optional<Wind> wind =
                windOf(first).filter(found -> Tiles.has(first, Tiles.Form.NAME) || (!mayBeRound && isCapital(first)));
        if (wind.isEmpty()) {
            return false;
        }
        boolean isSeat = !mayBeRound || terms.peek(1).is(HandWord.DEALER) || terms.either();
        return take(first, isSeat ? HandWord.SEAT : HandWord.ROUND, isSeat ? seat : round, wind.get());
    }

    /** Whether a wind belongs to the word after it: it does in {@code east round south seat}, not in {@code east round south}. */
    static boolean windLeads(Terms terms, int ahead) {
        Term word = terms.peek(ahead + 1);
        return ahead < MAX_AHEAD
                && (word.is(HandWord.SEAT) || word.is(HandWord.ROUND))
                && !word.isKey()
                && windOf(terms.peek(ahead)).isPresent()
                && !terms.peek(ahead + 2).is(NumberedRound.class)
                && (windOf(terms.peek(ahead + 2)).isEmpty()
                        || isAnd(terms.peek(ahead + 2))
                        || windLeads(terms, ahead + 2));
    }

    /** {@code east seat}, {@code south round 2}, {@code east 1}. */
    private boolean windFirst() {
        Term first = terms.peek();
        Wind wind = windOf(first).orElseThrow();
        if (isAnd(first)) {
            return false;
        }
        if (windLeads(terms, 0)) {
            terms.take();
            return place(first, terms.take().is(HandWord.ROUND), wind);
        }
        boolean isDeal = (Tiles.has(first, Tiles.Form.NAME) || terms.peek(2).is(HandWord.ROUND))
                && terms.tries(() -> terms.take(Tiles.class).isPresent() && takeDealNumber());
        if (isDeal && windOf(terms.peek(1)).isEmpty()) {
            terms.take(HandWord.ROUND);
        }
        return isDeal && terms.says(HandWord.ROUND, first, round, wind);
    }

    /** {@code seat:W}, {@code round S3}, {@code I'm east}. */
    private boolean wordFirst() {
        Term first = terms.peek();
        boolean isRound = first.is(HandWord.ROUND);
        // In "il giro è sud", the è is not East.
        boolean hasVerb = isAnd(terms.peek(1)) && !first.isKey() && Tiles.has(terms.peek(2), Tiles.Form.NAME);
        int ahead = hasVerb && windOf(terms.peek(2)).isPresent() ? 2 : 1;
        Term value = terms.peek(ahead);
        Optional<Wind> wind = windOf(value)
                .or(() -> value.as(NumberedRound.class).filter(deal -> isRound).map(NumberedRound::round));
        if (first.is(HandWord.I_AM)
                && (wind.isEmpty() || Tiles.has(value, Tiles.Form.RANKS) || windLeads(terms, ahead))) {
            return false;
        }
        if (wind.isEmpty() && first.meanings().size() > 1) {
            // "Seat wind" is a yaku too.
            return false;
        }
        terms.take();
        if (wind.isEmpty()) {
            throw Values.notAmong(terms, first, isRound ? "round" : "seat", List.of("E", "S", "W", "N"));
        }
        terms.take(ahead);
        return place(first, isRound, wind.get());
    }

    /** {@code from west}, {@code off the dealer}: only a dealer who discards says something about the winner. */
    private boolean discarder() {
        Term first = terms.peek();
        boolean followsWin = terms.previous().is(HandWord.RON)
                || terms.previous().is(HandWord.WIN)
                || terms.previous().is(Tiles.class);
        Term player = terms.peek(1);
        if (first.is(HandWord.AS) && windOf(player).isPresent() && !windLeads(terms, 1) && isWinner(player)) {
            terms.take();
            return take(first, HandWord.SEAT, seat, windOf(player).orElseThrow());
        }
        if (isPlayer(player)
                && !windLeads(terms, 1)
                && !(player.is(Tiles.class)
                        && player.meanings().equals(terms.peek(2).meanings()))) {
            return discardedBy(first, player);
        }
        return followsWin && terms.take(HandWord.FROM);
    }

    /** Italian's "da est" is both "as East" and "off East", and only a self-drawn win has no discarder. */
    private boolean isWinner(Term wind) {
        return isSelfDrawn() || (windOf(wind).orElseThrow() == Wind.EAST && !terms.either());
    }

    /** Where the line does not say how the hand was won, both ways are read. */
    boolean isTakenAsDrawn() {
        return isSelfDrawn()
                || (tsumo.get().isEmpty()
                        && terms.rest().stream().noneMatch(term -> term.is(HandWord.RON))
                        && !terms.either());
    }

    private boolean isSelfDrawn() {
        return tsumo.get().orElseGet(() -> terms.rest().stream().anyMatch(term -> term.is(HandWord.TSUMO)));
    }

    /** Takes two terms, of which one is the player. */
    private boolean discardedBy(Term first, Term player) {
        terms.take();
        take(first, HandWord.RON, tsumo, false);
        if (player.is(HandWord.DEALER) || windOf(player).equals(Optional.of(Wind.EAST))) {
            terms.says(HandWord.SEAT, first, dealer, false);
        }
        return true;
    }

    private static boolean isPlayer(Term term) {
        return term.is(HandWord.DEALER)
                || (windOf(term).isPresent() && !Tiles.has(term, Tiles.Form.RANKS) && !isAnd(term));
    }

    private boolean place(Term first, boolean isRound, Wind wind) {
        if (isRound) {
            takeDealNumber();
        }
        return terms.says(isRound ? HandWord.ROUND : HandWord.SEAT, first, isRound ? round : seat, wind);
    }

    /** A round may have the number of its deal, which changes nothing. Before another number it is likelier to be the han. */
    private boolean takeDealNumber() {
        return terms.tries(() -> {
            terms.take(Common.MINUS);
            int number = terms.peek().is(Common.DIGITS) ? terms.peek().count() : 0;
            return number >= 1
                    && number <= 4
                    && !isCountNext.getAsBoolean()
                    && terms.usually() != terms.peek(1).is(Common.DIGITS)
                    && terms.take(Common.DIGITS);
        });
    }

    private <T> boolean take(Term first, HandWord topic, Once<T> part, T value) {
        terms.take();
        return terms.says(topic, first, part, value);
    }

    private static Optional<Wind> windOf(Term term) {
        Tiles tiles = term.as(Tiles.class).orElse(null);
        return tiles == null ? Optional.empty() : tiles.wind();
    }

    private static boolean isAnd(Term term) {
        return term.is(Common.AND) && !isCapital(term);
    }

    private static boolean isCapital(Term term) {
        return !Character.isLowerCase(term.word().text().charAt(0));
    }
}
