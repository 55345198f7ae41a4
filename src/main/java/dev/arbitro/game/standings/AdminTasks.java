package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.StandingsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Reach;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Edits;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What cannot be undone: merging two names, removing a game, and forgetting everything. It is for a chat's admins or,
 * where there are none, for whoever opened all the games that it touches. No refusal here proposes to drop a word.
 */
final class AdminTasks {
    /** The change word of the button that confirms {@code forget}, followed by the stamp of the log that was asked about. */
    static final String FORGET_BUTTON = "forget:";

    private static final int GAMES_LISTED = 10;

    private final Request request;
    private final Request.Caller caller;
    private final LogHead head;
    private final StandingsQuery query;

    private record AdminRuling(Reply reply, Optional<Effect> effect, Optional<Text> adminsOnly) implements Ruling {

        @Override
        public void writeFields(Json json) {
            json.field("changed", effect.isPresent());
        }
    }

    AdminTasks(Request request, LogHead head, StandingsQuery query) {
        this.request = request;
        this.caller = request.requireCaller();
        this.head = head;
        this.query = query;
    }

    /** The second name may be a new one, which renames the player. */
    Ruling merge() {
        requireNone(query.filters(), "merge.whole");
        List<Word> words = query.operands();
        if (words.size() < 2) {
            throw twoNamesNeeded();
        }
        Scores all = new Scores(caller.log(), Reach.SERVER);
        KnownPlayers known = KnownPlayers.in(query.leagues().stream()
                .map(league -> LeagueTable.read(all, league, Period.ALWAYS))
                .toList());
        OptionalInt comma = IntStream.range(1, words.size())
                .filter(count -> words.get(0)
                        .source()
                        .startsWith(",", words.get(count - 1).end()))
                .findFirst();
        int split = comma.orElse(1);
        Word second = words.get(split).through(words.get(words.size() - 1));
        if (comma.isEmpty() && words.size() > 2 && known.find(second).isEmpty()) {
            throw twoNamesNeeded();
        }
        Participant from = known.require(words.get(0).through(words.get(split - 1)), List.of());
        Participant typed = Participant.of(second.text(), request.displayName(second.text()));
        Participant into = known.find(second)
                .filter(found -> !found.id().equals(from.id()))
                .orElse(typed);
        if (!into.isAccount() && (second.length() > Participant.MAX_NAME_LENGTH || !PlayerText.isSafe(second.text()))) {
            throw refusal(ScoreError.BAD_PLAYER, "merge.unusable", second.quoted())
                    .toException();
        }
        BitSet games = gamesOf(all, from);
        // Two who played against each other are not one person.
        BitSet shared = from.id().equals(into.id()) ? new BitSet() : gamesOf(all, into);
        shared.and(games);
        if (!shared.isEmpty()) {
            throw refusal(
                            CommonError.CONTRADICTION,
                            "merge.opponents",
                            from.shown(),
                            into.shown(),
                            shared.nextSetBit(0))
                    .toException();
        }
        return change(
                WORDS.say("merge.done", from.shown(), into.shown()),
                new Effect.MergePlayers(head.revision(), caller.envelope().message(), from.id(), into),
                games::get);
    }

    private static RefusalException twoNamesNeeded() {
        return refusal(ScoreError.PLAYER_COUNT, "merge.names")
                .withExample("/standings merge Ana Anna")
                .toException();
    }

    private BitSet gamesOf(Scores scores, Participant player) {
        BitSet games = new BitSet();
        forEachScore(scores, score -> {
            if (score.player().id().equals(player.id())) {
                games.set(score.game());
            }
        });
        return games;
    }

    /** With no number, it lists the latest games. A league or a period narrows that list, and a number must be in it. */
    Ruling remove() {
        List<Word> words = query.operands();
        boolean saysNight = words.stream().anyMatch(word -> StandingsWords.means("night", word.lower()));
        List<Word> numbers = words.stream()
                .filter(word ->
                        !StandingsWords.means("game", word.lower()) && !StandingsWords.means("night", word.lower()))
                .toList();
        Predicate<FinalScore> isMeant = score -> !saysNight || leagueOf(score).isForMoney();
        if (numbers.isEmpty()) {
            Reply.Builder list = Reply.titled(WORDS.say("remove.which")).paragraph(latestGames(isMeant));
            query.periodInWords().ifPresent(list::note);
            return new AdminRuling(list.build(), Optional.empty(), restriction(game -> false));
        }
        Word typed = numbers.get(0).through(numbers.get(numbers.size() - 1));
        int number = Options.number("remove", typed, 1, Integer.MAX_VALUE);
        if (caller.log().game(number).isEmpty()) {
            throw refusal(CommonError.BAD_OPTION, "remove.unknown", number)
                    .withExample("/standings remove")
                    .toException();
        }
        if ((saysNight || !query.filters().isEmpty())
                && latestGames(isMeant.and(score -> score.game() == number)).isEmpty()) {
            throw refusal(CommonError.CONTRADICTION, "remove.other", number)
                    .withExample("/standings remove")
                    .toException();
        }
        return change(
                WORDS.say("remove.done", number),
                new Effect.RemoveGame(head.revision(), caller.envelope().message(), number),
                game -> game == number);
    }

    private List<Text> latestGames(Predicate<FinalScore> isMeant) {
        TreeMap<Integer, List<FinalScore>> latest = new TreeMap<>();
        forEachScore(Scores.seenBy(request), score -> {
            if (isMeant.test(score)) {
                latest.computeIfAbsent(score.game(), game -> new ArrayList<>()).add(score);
            }
            if (latest.size() > GAMES_LISTED) {
                latest.pollFirstEntry();
            }
        });
        return latest.descendingMap().values().stream().map(this::gameLine).toList();
    }

    private League leagueOf(FinalScore score) {
        return query.leagues().stream()
                .filter(league -> league.id().equals(score.league()))
                .findAny()
                .orElseThrow();
    }

    private Text gameLine(List<FinalScore> scores) {
        League league = leagueOf(scores.get(0));
        List<Text> players = scores.stream()
                .map(score -> Text.concat(
                        score.player().shown(),
                        Text.of(" "),
                        league.amounts().signed(score.amount(), score.currency())))
                .toList();
        return WORDS.say("game.line", scores.get(0).game(), scores.get(0).day().toString(), Text.join(", ", players));
    }

    /** It asks first. The button holds only for as long as nothing more has been recorded. */
    Ruling forget() {
        requireNone(query.filters(), "forget.whole");
        List<Word> words = query.operands();
        boolean confirms =
                !words.isEmpty() && StandingsWords.means("confirm", words.get(0).lower());
        boolean isPressed = confirms
                && words.size() == 2
                && words.get(0).through(words.get(1)).text().matches("confirm:\\d+");
        requireNone(words.subList(isPressed ? 2 : confirms ? 1 : 0, words.size()), "forget.whole");
        if (isPressed ? words.get(1).text().equals(Long.toString(head.stamp())) : confirms) {
            return change(
                    WORDS.say("forget.done"),
                    new Effect.ForgetChat(head.revision(), caller.envelope().message()),
                    game -> true);
        }
        Reply question = Reply.titled(WORDS.say("forget.ask", head.games()))
                .paragraph(WORDS.lines("forget.advice"))
                .commandLine("/standings forget")
                .actions(List.of(new Action(WORDS.say("forget.button"), FORGET_BUTTON + head.stamp())))
                .build();
        return new AdminRuling(question, Optional.empty(), restriction(game -> true));
    }

    private static void requireNone(List<Word> unusable, String key) {
        if (!unusable.isEmpty()) {
            Word word = unusable.get(0);
            throw refusal(CommonError.BAD_OPTION, key, word.quoted())
                    .at(word.position())
                    .withExample("/help standings")
                    .toException();
        }
    }

    private void forEachScore(Scores scores, Consumer<FinalScore> action) {
        query.leagues().forEach(league -> scores.forEach(league, query.period(), action));
    }

    private Ruling change(Text confirmation, Effect.Irreversible effect, IntPredicate touches) {
        Edits.requireUnspent(caller, head);
        return new AdminRuling(Reply.titled(confirmation).build(), Optional.of(effect), restriction(touches));
    }

    private Optional<Text> restriction(IntPredicate touches) {
        if (caller.place().hasAdmins()) {
            return Optional.of(WORDS.say("admins"));
        }
        return caller.log().openedByOthers(caller.user()).stream().anyMatch(touches::test)
                ? Optional.of(WORDS.say("openers"))
                : Optional.empty();
    }

    private static Refusal refusal(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments));
    }
}
