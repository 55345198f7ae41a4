package dev.arbitro.game.mahjong.chinese;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.Said;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.WinningShape;
import dev.arbitro.game.mahjong.rules.chinese.Score;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import dev.arbitro.game.mahjong.unfinished.DiscardsRuling;
import dev.arbitro.game.mahjong.unfinished.Unfinished;
import dev.arbitro.game.mahjong.unfinished.WaitsRuling;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.Optional;
import java.util.Set;

/** Answers what a text asks, whichever command has read it. */
public final class ChineseScorer {
    private ChineseScorer() {}

    /** A win gets a {@link Valued} ruling, or a refusal that stands at the position. */
    public static Outcome rule(Asked asked, int position) {
        if (asked instanceof Asked.Won won) {
            Optional<Score> score = won.score();
            return score.isPresent() ? new WinRuling(won, score.get()).orRefusal(position) : incomplete(won, position);
        }
        return asked instanceof Asked.Announced announced
                ? new AnnouncementRuling(announced).orRefusal(position)
                : waits((Asked.Waiting) asked);
    }

    private static Ruling waits(Asked.Waiting waiting) {
        record Notes(Hand hand, String line) implements Unfinished {}
        Hand hand = waiting.hand();
        Set<WinningShape> shapes = waiting.said().rules().completion().shapes();
        Notes notes = new Notes(hand, waiting.line());
        if (hand.size() % 3 == 2) {
            return new DiscardsRuling(notes, Shanten.of(hand, shapes), Discard.allOf(hand, shapes));
        }
        TileAcceptance acceptance = TileAcceptance.of(hand, shapes);
        return hand.size() == Hand.WAITING
                        && acceptance.shanten() == Shanten.READY
                        && !acceptance.useful().isEmpty()
                ? new WorthOfWaits(waiting, acceptance)
                : new WaitsRuling(notes, acceptance);
    }

    private static Refusal incomplete(Asked.Won won, int position) {
        Said said = won.said();
        Hand full = won.tiles().full();
        Set<WinningShape> shapes = said.rules().completion().shapes();
        Refusal refusal = Refusal.of(
                        MahjongError.INCOMPLETE_HAND,
                        position,
                        WORDS.say("incomplete", said.house().family().title()))
                .asVerdict()
                .withExtras(reply -> reply.picture(ShantenWording.altText(full), TilePicture.of(TileGroup.of(full))));
        Asked.Won allowed = won.with(said.with(said.house().with(Switch.SEVEN_PAIRS, "on")));
        if (allowed.score().isPresent()) {
            return refusal.withAdvice(WORDS.say("incomplete.seven-pairs"))
                    .withRepair(() -> Fix.choice(WORDS.say("button.seven-pairs"), allowed.line()));
        }
        TileAcceptance before = TileAcceptance.of(won.tiles().hand(), shapes);
        return refusal.withAdvice(
                        before.shanten() == Shanten.READY
                                ? WORDS.say(
                                        "incomplete.waits", Names.of(won.tiles().tile()), ShantenWording.anyOf(before))
                                : WORDS.say("incomplete.away", Shanten.of(full, shapes) - Shanten.COMPLETE))
                .withRepair(() -> Fix.choice(WORDS.say("button.waits"), won.waitsLine(full)));
    }
}
