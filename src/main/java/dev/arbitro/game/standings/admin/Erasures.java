package dev.arbitro.game.standings.admin;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static dev.arbitro.game.standings.wording.StandingsWords.button;
import static dev.arbitro.game.standings.wording.StandingsWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.GameRange;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.reading.StandingsQuery;
import dev.arbitro.game.standings.tally.Scores;
import java.util.List;
import java.util.Optional;

/** What cannot be undone: removing a game or an import, and forgetting everything. */
public record Erasures(Changes changes, StandingsQuery query) {

    /** The change word of the button that confirms {@code forget}, followed by the stamp of the log that was asked about. */
    private static final String FORGET_BUTTON = "forget:";

    public static Optional<String> amend(String change) {
        return change.matches(FORGET_BUTTON + "\\d{1,18}")
                ? Optional.of("forget confirm:" + change.substring(FORGET_BUTTON.length()))
                : Optional.empty();
    }

    public Ruling askWhich(List<Text> latestGames) {
        Reply.Builder list = Reply.titled(WORDS.say("remove.which")).paragraph(latestGames);
        query.when().inWords().ifPresent(list::note);
        return changes.ask(list.build(), changes.restriction(game -> false));
    }

    /** If the text has a league or a period, the game must be in it. */
    public Ruling remove(int number, Scores scores, boolean isNarrowed) {
        LoggedGame stored = scores.log()
                .game(number)
                .orElseThrow(() -> refusal(CommonError.BAD_OPTION, 0, "remove.unknown", number)
                        .withExample("/standings remove")
                        .toException());
        if (isNarrowed
                && query.leagues().stream()
                        .allMatch(league -> scores.ofGame(league, number).isEmpty())) {
            throw refusal(CommonError.CONTRADICTION, 0, "remove.other", number)
                    .withExample("/standings remove")
                    .toException();
        }
        for (League league : query.leagues()) {
            league.removal().obstacle(stored, scores.log()).ifPresent(reason -> {
                throw Refusal.of(CommonError.CONTRADICTION, 0, reason)
                        .asVerdict()
                        .toException();
            });
        }
        return changes.store(
                Reply.titled(WORDS.say("remove.done", number)).build(),
                new Effect.RemoveGame(changes.head().revision(), changes.message(), number),
                changes.restriction(game -> game == number));
    }

    /** A button names one of its import's games, so that it never takes back another. */
    public Ruling undoImport() {
        GameRange games = changes.caller()
                .log()
                .lastImport()
                .orElseThrow(() -> refusal(ScoreError.NOTHING_OPEN, 0, "import.none")
                        .withExample("/standings games")
                        .toException());
        if (query.number()
                .filter(game -> !games.contains(Math.toIntExact(game)))
                .isPresent()) {
            throw refusal(ScoreError.OUT_OF_DATE, 0, "import.other")
                    .withExample("/standings undo import")
                    .toException();
        }
        return changes.store(
                Reply.titled(WORDS.say(
                                games.first() == games.last() ? "remove.done" : "import.undone",
                                games.first(),
                                games.last()))
                        .build(),
                new Effect.RemoveGame(changes.head().revision(), changes.message(), games),
                changes.restriction(games::contains));
    }

    /** It asks first. The button holds only for as long as nothing more has been recorded. */
    public Ruling forget() {
        LogHead head = changes.head();
        Optional<Text> restriction = changes.restriction(game -> true);
        if (query.isConfirmed() && query.number().orElse(head.stamp()) == head.stamp()) {
            return changes.store(
                    Reply.titled(WORDS.say("forget.done")).build(),
                    new Effect.ForgetChat(head.revision(), changes.message()),
                    restriction);
        }
        Reply question = Reply.titled(WORDS.say("forget.ask", head.games()))
                .paragraph(WORDS.lines("forget.advice"))
                .commandLine("/standings forget")
                .actions(List.of(button("forget", FORGET_BUTTON + head.stamp())))
                .build();
        return changes.ask(question, restriction);
    }
}
