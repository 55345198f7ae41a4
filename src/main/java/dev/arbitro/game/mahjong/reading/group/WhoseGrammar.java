package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.asking.Asking;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import java.util.regex.Pattern;

/** Asks about a riichi, a seat or a tile that the sentence may give to another player than the winner. */
record WhoseGrammar(Terms terms, boolean hasTiles, WayGrammar way) {

    /** No more words stand between a subject and what is said of it. */
    private static final int MAX_AHEAD = 5;

    private static final Pattern DECLARED = Pattern.compile("(?iu) (declared|called) ");
    private static final Pattern OWNS = Pattern.compile("(?i)['’]s ");
    private static final Pattern OF = Pattern.compile("(?i) (of|di|del) ");

    /** In "he was in riichi", "on the dealer's riichi" and "il 6s del banco", the winner may be meant, or somebody else. */
    boolean step() {
        Term first = terms.peek();
        if (hasTiles && isOwner(first)) {
            Word phrase = new Word(terms.input().text(), terms.previous().end() + 1, first.end());
            terms.take();
            throw whose(phrase, seatOf(first).strip());
        }
        int lead = first.is(HandWord.ON) || first.is(HandWord.FROM) ? 1 : 0;
        boolean isSubject = isSubject(lead);
        boolean isOnRiichi = hasTiles && first.is(HandWord.ON) && terms.peek(1).is(RiichiWord.RIICHI);
        if (!isSubject && !isOnRiichi && !first.is(Asking.DOUBT)) {
            return false;
        }
        int ahead = isSubject ? lead + 1 : 1;
        while (ahead < MAX_AHEAD && Asking.isInQuestion(terms.peek(ahead))) {
            ahead++;
        }
        Term said = terms.peek(ahead);
        if (isSubject && first.is(HandWord.DEALER) && terms.peek(ahead + 1).is(RiichiWord.HONBA)) {
            // The honba count whoever had them.
            terms.take();
            throw whose(
                    new Word(terms.input().text(), first.position(), said.position() - 1),
                    seatOf(first).strip());
        }
        if (!said.is(RiichiWord.RIICHI) && !said.is(HandWord.DEALER)) {
            return false;
        }
        terms.take(ahead + 1);
        if (isOwner(terms.peek())) {
            terms.take();
        }
        throw whose(terms.since(first), seatOf(first) + said.word().text());
    }

    private boolean isSubject(int ahead) {
        Term player = terms.peek(ahead);
        if (!(isSeat(player) || player.is(HandWord.NON_DEALER) || (hasTiles && player.is(Common.EVERYONE)))
                || terms.previous().is(HandWord.I_AM)) {
            return false;
        }
        Term next = terms.peek(ahead + 1);
        return Gaps.hasVerb(player, next)
                || (ahead > 0 && next.is(Common.ASKS))
                || (hasTiles && Gaps.has(OWNS, player, next))
                || (hasTiles && !player.is(HandWord.NON_DEALER) && Gaps.hasThrough(DECLARED, player, next));
    }

    /** A self-drawn tile can only be the winner's. */
    private boolean isOwner(Term player) {
        Term owned = terms.previous();
        return isSeat(player)
                && (owned.is(RiichiWord.RIICHI)
                        || (Tiles.oneIn(owned).isPresent() && !way.tsumo().is(true)))
                && Gaps.has(OF, owned, player);
    }

    private static boolean isSeat(Term term) {
        return term.is(HandWord.DEALER)
                || (Tiles.has(term, Tiles.Form.NAME)
                        && term.as(Tiles.class).flatMap(Tiles::wind).isPresent());
    }

    /** The words that put the winner in this player's seat, if it names one. */
    private static String seatOf(Term player) {
        return player.is(HandWord.DEALER)
                ? "dealer "
                : isSeat(player) ? "seat:" + player.word().text() + " " : "";
    }

    private static RefusalException whose(Word phrase, String ofWinner) {
        return TextFaults.of(CommonError.AMBIGUOUS, phrase, "word.whose")
                .withRepair(() -> TextFaults.choice(phrase, ofWinner))
                .withRepairs(() -> TextFaults.without(phrase))
                .toException();
    }
}
