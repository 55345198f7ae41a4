package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.wording.Choice;
import dev.arbitro.game.mahjong.wording.Doubt;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Refuses fourteen tiles that are no win, and says what would have been one. */
final class RiichiRefusals {

    private RiichiRefusals() {}

    static Refusal incomplete(RiichiQuery query, int position) {
        Hand full = query.tiles().full();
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
                .filter(discard -> discard.tile() == query.tiles().tile().kind())
                .findAny()
                .or(() -> ready.stream().findFirst())
                .map(discard -> WORDS.say(
                        "incomplete.swap", Names.of(discard.tile()), ShantenWording.anyOf(discard.acceptance())))
                .map(refusal::withAdvice)
                .orElse(refusal);
    }

    static Refusal noYaku(ScoredQuery scored, Interpretation reading, int position) {
        RiichiQuery query = scored.query();
        List<Doubt> doubts = scored.doubts();
        List<Choice> remedies = remedies(scored);
        List<Action> offers =
                remedies.stream().flatMap(remedy -> remedy.buttons().stream()).toList();
        Text reason = WORDS.say(doubts.isEmpty() ? "no-yaku" : "no-yaku.if", Doubt.assumedIn(doubts));
        Refusal refusal = Refusal.of(MahjongError.NO_YAKU, position, reason)
                .withFields(json -> MissedClaim.write(json, scored, reading, List.of()))
                .withExtras(reply -> {
                    WinLayout layout =
                            new WinLayout(query.win(), reading, query.table().players());
                    reply.paragraph(layout.lines())
                            .picture(layout.altText(), layout.picture(WORDS.say("picture.no-yaku")));
                    return RiichiButtons.forRefusal(reply, scored, offers);
                });
        for (MissedClaim missed : MissedClaim.allIn(scored, reading, List.of())) {
            refusal = refusal.withAdvice(missed.say(query.table().ruleSet()));
        }
        if (query.hasRedFive() || scored.doraCount() > 0 || query.said().kita() > 0) {
            refusal = refusal.withAdvice(WORDS.say("no-yaku.dora"));
        }
        if (remedies.isEmpty()) {
            return refusal.withAdvice(WORDS.say("no-yaku.open"))
                    .withExample(query.waitsLine(query.tiles().hand()));
        }
        return refusal.withAdvice(WORDS.say(
                        "no-yaku.remedies",
                        Text.or(remedies.stream().map(Choice::phrase).toList())))
                .withRepair(() -> scored.repair(offers.get(0)));
    }

    /** What would give the hand a yaku, likeliest first: a wrong assumption, then what the player may have left out. */
    private static List<Choice> remedies(ScoredQuery scored) {
        return Stream.of(
                        Choice.tiles(ButtonChanges.WIN, scored.query().possibleWinningTiles()),
                        toggle("remedy.riichi", ButtonChanges.RIICHI_ON),
                        toggle("remedy.tsumo", TableButtons.TSUMO),
                        toggle("remedy.kuitan", TableButtons.KUITAN_ON),
                        Choice.seats(Wind.ALL),
                        Choice.rounds(Wind.ALL),
                        Alternatives.ruleSets(List.of(RulePreset.values())))
                .map(remedy -> remedy.where(scored::winsAfter))
                .filter(remedy -> !remedy.options().isEmpty())
                .toList();
    }

    private static Choice toggle(String key, String change) {
        return Choice.of(key, List.of(change), Text::of, TableButtons::of);
    }

    static Refusal furiten(ScoredQuery scored, int position) {
        RiichiQuery query = scored.query();
        Hand hand = query.tiles().hand();
        boolean winsByTsumo = scored.winsAfter(TableButtons.TSUMO);
        List<Action> offers = new ArrayList<>(List.of(TableButtons.of(TableButtons.TSUMO)));
        offers.addAll(Choice.tiles(ButtonChanges.WIN, query.possibleWinningTiles())
                .where(scored::winsAfter)
                .buttons());
        TilePicture.Panel discards = ShantenWording.furitenPanel(query.said().discards(), scored.discardedWaits());
        TilePicture picture = new TilePicture(Text.of("Furiten"), TileGroup.of(hand), List.of(discards));
        Refusal refusal = Refusal.of(
                        MahjongError.FURITEN, position, WORDS.say("furiten", Names.allOf(scored.discardedWaits())))
                .withAdvice(WORDS.say(winsByTsumo ? "furiten.tsumo" : "furiten.no-yaku"))
                .withRepairs(() -> winsByTsumo ? List.of(scored.repair(offers.get(0))) : List.of())
                .withExample(query.waitsLine(hand))
                .withExtras(reply ->
                        RiichiButtons.forRefusal(reply.picture(ShantenWording.altText(hand), picture), scored, offers));
        return query.tiles().isTileAssumed()
                ? refusal.withAdvice(TextFaults.WORDS.say("requirement.assumed-tile"))
                : refusal;
    }
}
