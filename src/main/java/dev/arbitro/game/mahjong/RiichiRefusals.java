package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.Cluster;
import dev.arbitro.game.mahjong.art.Tableau;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.notation.RiichiQuery;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Reading;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.List;

/** Refuses fourteen tiles that are no win, and says what would have been one. */
final class RiichiRefusals {

    private RiichiRefusals() {}

    static Refusal incomplete(RiichiQuery query, int position) {
        Hand full = query.fullHand();
        int distance = Shanten.of(full) - Shanten.COMPLETE;

        Refusal refusal = Refusal.of(MahjongError.INCOMPLETE_HAND, position, WORDS.say("incomplete", distance))
                .withExample(WaitsCommand.USAGE.line(Notation.of(full.sorted())))
                .withExtras(reply -> reply.picture(Outlooks.altText(full), Tableau.of(Cluster.of(full))));
        if (distance > 1) {
            return refusal;
        }
        // What the player thought they were waiting on matters more than the best discard.
        List<Discard> ready = Discard.allOf(full).stream()
                .filter(discard -> discard.outlook().shanten() == Shanten.READY
                        && !discard.outlook().useful().isEmpty())
                .toList();
        return ready.stream()
                .filter(discard -> discard.tile() == query.tile().kind())
                .findAny()
                .or(() -> ready.stream().findFirst())
                .map(discard ->
                        WORDS.say("incomplete.swap", Names.of(discard.tile()), Outlooks.anyOf(discard.outlook())))
                .map(refusal::withAdvice)
                .orElse(refusal);
    }

    static Refusal noYaku(Hearing hearing, Reading reading, int position) {
        List<Remedy> remedies = Remedy.allFor(hearing);
        Refusal refusal = Refusal.of(MahjongError.NO_YAKU, position, WORDS.say("no-yaku"))
                .withExtras(reply -> illustrate(reply, hearing, reading, remedies));
        if (hasDora(hearing.query())) {
            refusal = refusal.withAdvice(WORDS.say("no-yaku.dora"));
        }
        if (hearing.situation().claims().has(Claim.RENHOU)) {
            refusal = refusal.withAdvice(
                    WORDS.say("note.no-renhou", Names.of(hearing.choice().set())));
        }
        if (remedies.isEmpty()) {
            String luck = hearing.situation().isTsumo() ? " haitei" : " houtei";
            return refusal.withAdvice(WORDS.say("no-yaku.open")).withExample(hearing.commandLine() + luck);
        }
        return refusal.withAdvice(WORDS.say(
                        "no-yaku.remedies",
                        Text.or(remedies.stream().map(Remedy::phrase).toList())))
                .withExample(hearing.after(remedies.get(0).buttons().get(0).change())
                        .orElseThrow()
                        .commandLine());
    }

    private static boolean hasDora(RiichiQuery query) {
        List<Tile> tiles = query.fullHand().tiles();
        return query.circumstances().dora().countIn(TileCounts.of(tiles)) > 0
                || tiles.stream().anyMatch(Tile::isRed);
    }

    private static Reply.Builder illustrate(
            Reply.Builder reply, Hearing hearing, Reading reading, List<Remedy> remedies) {
        Spread spread = new Spread(hearing.query().win(), reading);
        reply.paragraph(spread.lines()).picture(spread.altText(), spread.tableau(WORDS.say("picture.no-yaku")));
        new RiichiNotes(hearing).assumptions().ifPresent(reply::note);
        return remedies.isEmpty()
                ? reply
                : reply.commandLine(hearing.commandLine())
                        .actions(remedies.stream()
                                .flatMap(remedy -> remedy.buttons().stream())
                                .toList());
    }
}
