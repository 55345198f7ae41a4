package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Refuses fourteen tiles that are no win, and says what would have been one. */
final class RiichiRefusals {

    private RiichiRefusals() {}

    static Refusal incomplete(RiichiQuery query, int position) {
        Hand full = query.fullHand();
        int distance = Shanten.of(full, query.table().players()) - Shanten.COMPLETE;

        Refusal refusal = Refusal.of(MahjongError.INCOMPLETE_HAND, position, WORDS.say("incomplete", distance))
                .withRepair(() -> Fix.choice(WORDS.say("button.waits"), query.waitsLine(full)))
                .withExtras(reply -> reply.picture(ShantenWording.altText(full), TilePicture.of(TileGroup.of(full))));
        TileCounts counts = TileCounts.of(full.concealed());
        if (full.melds().isEmpty() && full.concealed().stream().allMatch(tile -> counts.count(tile) % 2 == 0)) {
            refusal = refusal.withAdvice(WORDS.say("incomplete.repeated-pair"));
        }
        if (distance > 1) {
            return refusal;
        }
        // What the player thought they were waiting on matters more than the best discard.
        List<Discard> ready = Discard.allOf(full, query.table().players(), List.of()).stream()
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

    static Refusal noYaku(ScoredQuery scored, Interpretation reading, int position) {
        List<YakuSuggestion> suggestions = YakuSuggestion.allFor(scored);
        Refusal refusal = Refusal.of(MahjongError.NO_YAKU, position, noYakuIf(Doubt.allIn(scored)))
                .withExtras(reply -> illustrate(reply, scored, reading, suggestions))
                .withFields(json -> MissedClaim.write(json, scored, reading, List.of()));
        for (MissedClaim missed : MissedClaim.allIn(scored, reading, List.of())) {
            refusal = refusal.withAdvice(missed.say(scored.choice().set()));
        }
        if (hasDora(scored)) {
            refusal = refusal.withAdvice(WORDS.say("no-yaku.dora"));
        }
        if (suggestions.isEmpty()) {
            return refusal.withAdvice(WORDS.say("no-yaku.open"))
                    .withExample(scored.query().waitsLine(scored.query().hand()));
        }
        return refusal.withAdvice(WORDS.say(
                        "no-yaku.remedies",
                        Text.or(suggestions.stream().map(YakuSuggestion::phrase).toList())))
                .withRepair(() -> Fix.choice(
                        suggestions.get(0).buttons().get(0).label(),
                        scored.after(suggestions.get(0).buttons().get(0).change())
                                .orElseThrow()
                                .repairLine()));
    }

    static Refusal furiten(ScoredQuery scored, int position) {
        Optional<ScoredQuery> byTsumo = scored.after(TableButtons.TSUMO).filter(ScoredQuery::isWin);
        List<Action> offers = new ArrayList<>(List.of(TableButtons.of(TableButtons.TSUMO)));
        Refusal refusal = Refusal.of(
                        MahjongError.FURITEN, position, WORDS.say("furiten", Names.allOf(scored.discardedWaits())))
                .withAdvice(WORDS.say(byTsumo.isPresent() ? "furiten.tsumo" : "furiten.no-yaku"))
                .withRepairs(() -> byTsumo.map(tsumo -> Fix.choice(offers.get(0).label(), tsumo.repairLine())).stream()
                        .toList())
                .withExample(scored.query().waitsLine(scored.query().hand()));
        if (scored.query().isTileAssumed()) {
            refusal = refusal.withAdvice(TextFaults.WORDS.say("requirement.assumed-tile"));
            scored.query().concealedKinds().stream()
                    .filter(kind -> scored.after(ButtonChanges.winningTile(kind))
                            .filter(ScoredQuery::isWin)
                            .isPresent())
                    .forEach(kind -> offers.add(RiichiButtons.of(kind)));
        }
        return refusal.withExtras(reply -> RiichiButtons.forRefusal(withFuritenPicture(reply, scored), scored, offers));
    }

    private static Reply.Builder withFuritenPicture(Reply.Builder reply, ScoredQuery scored) {
        Hand hand = scored.query().hand();
        TilePicture.Panel discards =
                ShantenWording.furitenPanel(scored.query().typedSituation().discards(), scored.discardedWaits());
        return reply.picture(
                ShantenWording.altText(hand),
                new TilePicture(Text.of("Furiten"), TileGroup.of(hand), List.of(discards)));
    }

    private static Text noYakuIf(List<Doubt> doubts) {
        return doubts.isEmpty() ? WORDS.say("no-yaku") : WORDS.say("no-yaku.if", Doubt.assumedIn(doubts));
    }

    private static boolean hasDora(ScoredQuery scored) {
        boolean hasRedFive = scored.query().fullHand().tiles().stream().anyMatch(Tile::isRed);
        return hasRedFive || scored.doraCount() > 0 || scored.situation().kita() > 0;
    }

    private static Reply.Builder illustrate(
            Reply.Builder reply, ScoredQuery scored, Interpretation reading, List<YakuSuggestion> suggestions) {
        WinLayout layout =
                new WinLayout(scored.query().win(), reading, scored.rules().players());
        reply.paragraph(layout.lines()).picture(layout.altText(), layout.picture(WORDS.say("picture.no-yaku")));
        List<Action> offers = suggestions.stream()
                .flatMap(suggestion -> suggestion.buttons().stream())
                .toList();
        return RiichiButtons.forRefusal(reply, scored, offers);
    }
}
