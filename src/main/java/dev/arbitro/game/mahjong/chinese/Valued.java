package dev.arbitro.game.mahjong.chinese;

import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.wording.TallyReport;
import dev.arbitro.game.mahjong.notation.MahjongError;

/** A ruling on a win, which a score sheet can enter. */
public interface Valued extends Ruling {
    TallyReport totals();

    /** A hand that is complete but worth too little is refused, and shows all that its ruling would have. */
    default Outcome orRefusal(int position) {
        if (totals().wins()) {
            return this;
        }
        Reply shown = reply();
        Refusal refusal = Refusal.of(MahjongError.BELOW_MINIMUM, position, Text.concat(shown.title(), Text.of(".")));
        for (Reply.Section section : shown.sections()) {
            for (Text line : section.lines()) {
                refusal = refusal.withAdvice(line);
            }
        }
        return refusal.asVerdict().withFields(this::writeFields).withExtras(reply -> {
            shown.notes().forEach(reply::note);
            shown.picture().ifPresent(reply::picture);
            shown.commandLine().ifPresent(reply::commandLine);
            shown.actions().forEach(reply::actions);
            return reply;
        });
    }
}
