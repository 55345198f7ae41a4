package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Reading;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.List;

/** Refuses fourteen tiles that are no win, and says what would have been one. */
final class RiichiRefusals {

    private RiichiRefusals() {}

    static Refusal incomplete(RiichiQuery query, int position) {
        Hand full = query.fullHand();
        int distance = Shanten.of(full) - Shanten.COMPLETE;

        Refusal refusal = Refusal.of(MahjongError.INCOMPLETE_HAND, position, WORDS.say("incomplete", distance))
                .withRepair(() -> Fix.of("/waits " + Notation.of(full.sorted())))
                .withExtras(reply -> reply.picture(ShantenWording.altText(full), TilePicture.of(TileGroup.of(full))));
        if (distance > 1) {
            return refusal;
        }
        // What the player thought they were waiting on matters more than the best discard.
        List<Discard> ready = Discard.allOf(full).stream()
                .filter(discard -> discard.acceptance().shanten() == Shanten.READY
                        && !discard.acceptance().useful().isEmpty())
                .toList();
        return ready.stream()
                .filter(discard -> discard.tile() == query.tile().kind())
                .findAny()
                .or(() -> ready.stream().findFirst())
                .map(discard -> WORDS.say(
                        "incomplete.swap", Names.of(discard.tile()), ShantenWording.anyOf(discard.acceptance())))
                .map(refusal::withAdvice)
                .orElse(refusal);
    }

    static Refusal noYaku(ScoredQuery scored, Reading reading, int position) {
        List<YakuSuggestion> suggestions = YakuSuggestion.allFor(scored);
        Refusal refusal = Refusal.of(MahjongError.NO_YAKU, position, WORDS.say("no-yaku"))
                .withExtras(reply -> illustrate(reply, scored, reading, suggestions));
        if (hasDora(scored.query())) {
            refusal = refusal.withAdvice(WORDS.say("no-yaku.dora"));
        }
        if (scored.situation().claims().has(Claim.RENHOU)) {
            refusal = refusal.withAdvice(
                    WORDS.say("note.no-renhou", Names.of(scored.choice().set())));
        }
        if (suggestions.isEmpty()) {
            return refusal.withAdvice(WORDS.say("no-yaku.open"))
                    .withExample("/waits " + Notation.of(scored.query().hand().sorted()));
        }
        return refusal.withAdvice(WORDS.say(
                        "no-yaku.remedies",
                        Text.or(suggestions.stream().map(YakuSuggestion::phrase).toList())))
                .withRepair(() ->
                        Fix.of(scored.after(suggestions.get(0).buttons().get(0).change())
                                .orElseThrow()
                                .commandLine()));
    }

    private static boolean hasDora(RiichiQuery query) {
        List<Tile> tiles = query.fullHand().tiles();
        return query.typedSituation().dora().countIn(TileCounts.of(tiles)) > 0
                || tiles.stream().anyMatch(Tile::isRed);
    }

    private static Reply.Builder illustrate(
            Reply.Builder reply, ScoredQuery scored, Reading reading, List<YakuSuggestion> suggestions) {
        WinLayout layout = new WinLayout(scored.query().win(), reading);
        reply.paragraph(layout.lines()).picture(layout.altText(), layout.picture(WORDS.say("picture.no-yaku")));
        new RiichiNotes(scored).assumptions().ifPresent(reply::note);
        return suggestions.isEmpty()
                ? reply
                : reply.commandLine(scored.commandLine())
                        .actions(suggestions.stream()
                                .flatMap(suggestion -> suggestion.buttons().stream())
                                .toList());
    }
}
