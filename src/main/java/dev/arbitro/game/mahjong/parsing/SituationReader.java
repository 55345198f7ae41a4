package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Collects how a hand was won, or would be, from the terms of one reading. */
public final class SituationReader {
    private final CopyLimit copyLimit;
    private final DoraReader dora;
    private final DoraReader ura;
    private final ClaimCollector claims = new ClaimCollector();
    private final Once<Wind> seat = new Once<>();
    private final Once<Wind> round = new Once<>();
    private final Once<Boolean> riichi = new Once<>();
    private final Once<Boolean> open = new Once<>();
    private final Once<Integer> redFives = new Once<>();
    private final Once<Integer> kita = new Once<>();
    private final List<Tile> discards = new ArrayList<>(0);
    private UnusedWords unused = UnusedWords.NONE;

    public SituationReader(CopyLimit copyLimit) {
        this.copyLimit = copyLimit;
        dora = new DoraReader(copyLimit);
        ura = new DoraReader(copyLimit);
    }

    public static boolean isAboutSituation(Term term) {
        if (term instanceof Term.Count count) {
            return switch (count.keyword()) {
                case DORA, URA, AKA, KITA -> true;
                default -> false;
            };
        }
        return term instanceof Term.Flag
                || term instanceof Term.WindOf
                || term instanceof Term.Indicators
                || term instanceof Term.Discards
                || term instanceof Term.Unused;
    }

    /** Takes what the term says about the situation. A meld says that the hand is open, or has a kan. */
    public void read(Term term) {
        if (term instanceof Term.Flag flag) {
            readFlag(flag);
        } else if (term instanceof Term.WindOf wind && wind.keyword() == Keyword.SEAT) {
            seat.set(wind.wind(), term.word());
            claims.addSeat(wind, copyLimit.players());
        } else if (term instanceof Term.WindOf wind) {
            round.set(wind.wind(), term.word());
        } else if (term instanceof Term.Indicators indicators) {
            doraOf(indicators.keyword(), term).read(indicators);
        } else if (term instanceof Term.Count count) {
            readCount(count);
        } else if (term instanceof Term.Call call) {
            claims.add(call.meld().isOpen() ? Claim.CALLED_MELD : Claim.CONCEALED_KAN, term.word());
        } else if (term instanceof Term.Discards typed) {
            copyLimit.take(typed.tiles(), term.word());
            discards.addAll(typed.tiles());
        } else if (term instanceof Term.Unused typed) {
            unused = typed.words();
        }
    }

    private void readFlag(Term.Flag flag) {
        switch (flag.keyword()) {
            case RIICHI, DOUBLE_RIICHI -> riichi.set(flag.holds(), flag.word());
            case OPEN, CLOSED -> open.set(flag.keyword() == Keyword.OPEN, flag.word());
            default -> {}
        }
        if (flag.holds() && flag.keyword().claim().isPresent()) {
            claims.add(flag.keyword().claim().get(), flag.word());
        }
    }

    private void readCount(Term.Count count) {
        switch (count.keyword()) {
            case DORA, URA -> doraOf(count.keyword(), count).read(count);
            case AKA -> redFives.set(count.count(), count.word());
            case KITA -> readKita(count);
            default -> {}
        }
    }

    private void readKita(Term.Count count) {
        if (kita.get().isEmpty() && count.count() > 0) {
            copyLimit.take(Collections.nCopies(count.count(), Tile.NORTH), count.word());
            claims.add(Claim.KITA, count.word());
        }
        kita.set(count.count(), count.word());
    }

    private DoraReader doraOf(Keyword keyword, Term term) {
        if (keyword == Keyword.DORA) {
            return dora;
        }
        claims.add(Claim.URA_DORA, term.word());
        return ura;
    }

    public TypedSituation situation() {
        return new TypedSituation(
                claims.claims(),
                seat.get(),
                round.get(),
                dora.dora(),
                ura.dora(),
                kita.get().orElse(0),
                List.copyOf(discards),
                unused);
    }

    /** The word that made a claim, which must have been made. */
    public Word wordFor(Claim claim) {
        return claims.wordFor(claim);
    }

    public boolean countsRedFives() {
        return redFives.get().isPresent();
    }

    /** The hand with as many red fives as {@code aka 2} says, if the text has such a word. */
    public Hand withRedFives(Hand hand) {
        return redFives.get()
                .map(count -> RedFives.mark(
                        hand,
                        situation().tilesOnTable(),
                        copyLimit.allowsAnyRedFives(),
                        count,
                        redFives.word().orElseThrow()))
                .orElse(hand);
    }

    /** Refuses {@code open} or {@code closed} where the melds say otherwise. */
    public void checkOpenness(Hand hand) {
        if (open.get().isPresent() && open.get().get() == hand.isClosed()) {
            Word word = open.word().orElseThrow();
            throw TermRefusals.of(CommonError.CONTRADICTION, word, hand.isClosed() ? "word.open" : "word.closed")
                    .withRepairs(() -> hand.isClosed() ? List.of() : List.of(Fix.dropping(word)))
                    .toException();
        }
    }

    public Refusal lacking(Requirement unmet, Win win) {
        Word word = claims.wordFor(unmet.claim());
        boolean needsRiichi = unmet.claim() == Claim.IPPATSU || unmet.claim() == Claim.URA_DORA;
        boolean mayHaveRiichi =
                needsRiichi && win.hand().isClosed() && riichi.get().isEmpty();
        return TermRefusals.of(
                        CommonError.CONTRADICTION,
                        word,
                        "requirement." + Ids.of(unmet),
                        win.tile().kind().toString())
                .withRepair(() -> mayHaveRiichi ? Fix.of(word.source() + " riichi") : Fix.dropping(word));
    }
}
