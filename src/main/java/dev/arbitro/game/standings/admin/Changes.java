package dev.arbitro.game.standings.admin;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Edits;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.wording.StandingsWords;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Makes the rulings that change a chat's books. They are for its admins or, with none, for whoever opened the games. */
public record Changes(Request.Caller caller, LogHead head, boolean isQuestion) {

    private record Change(Reply reply, Optional<Effect> effect, Optional<Text> adminsOnly) implements Ruling {

        @Override
        public void writeFields(Json json) {
            json.field("changed", effect.isPresent());
        }
    }

    /** It reads the log's head, and so must be made before anything else is read. */
    public static Changes by(Request request, Input input) {
        Request.Caller caller = request.requireCaller();
        return new Changes(caller, caller.log().head(), input.isQuestion());
    }

    /** Whether this message or press has made its change already. */
    public boolean isRepeat() {
        return caller.log().hasApplied(caller.source());
    }

    public long message() {
        return caller.envelope().message();
    }

    public Ruling store(Reply confirmation, Effect.Irreversible effect, Optional<Text> restriction) {
        if (isQuestion) {
            throw StandingsWords.refusal(CommonError.AMBIGUOUS, 0, "question").toException();
        }
        Edits.requireUnspent(caller, head);
        return new Change(confirmation, Optional.of(effect), restriction);
    }

    Ruling ask(Reply question, Optional<Text> restriction) {
        return new Change(question, Optional.empty(), restriction);
    }

    /** What to tell a sender who may not change these games. */
    public Optional<Text> restriction(IntPredicate touches) {
        if (caller.place().hasAdmins()) {
            return Optional.of(WORDS.say("admins"));
        }
        return caller.log().openedByOthers(caller.user()).stream().anyMatch(touches::test)
                ? Optional.of(WORDS.say("openers"))
                : Optional.empty();
    }
}
