package dev.arbitro.game.mahjong.chinese;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.MahjongError;

/** Refuses a hand that is complete but worth too little, and shows all that its ruling would have. */
final class BelowMinimum {
    private BelowMinimum() {}

    static Refusal of(Valued hand, int position) {
        Reply shown = hand.reply();
        Refusal refusal = Refusal.of(MahjongError.BELOW_MINIMUM, position, Text.concat(shown.title(), Text.of(".")));
        for (Reply.Section section : shown.sections()) {
            for (Text line : section.lines()) {
                refusal = refusal.withAdvice(line);
            }
        }
        return refusal.asVerdict().withFields(hand::writeFields).withExtras(reply -> {
            shown.notes().forEach(reply::note);
            shown.picture().ifPresent(reply::picture);
            shown.commandLine().ifPresent(reply::commandLine);
            shown.actions().forEach(reply::actions);
            return reply;
        });
    }
}
