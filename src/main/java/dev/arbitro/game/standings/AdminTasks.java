package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.StandingsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What only a chat's admins may do to its standings: merge two names, remove a game, and forget everything. */
final class AdminTasks {
    /** The change word of the button that confirms {@code forget}, followed by the revision that was asked about. */
    static final String FORGET_BUTTON = "forget:";

    private static final int GAMES_LISTED = 10;

    private final GameLog log;
    private final List<League> leagues;
    private final LogHead head;

    private record AdminRuling(Reply reply, Optional<Effect> effect) implements Ruling {
        @Override
        public Optional<Text> adminsOnly() {
            return Optional.of(WORDS.say("admins"));
        }

        @Override
        public void writeFields(Json json) {
            json.field("changed", effect.isPresent());
        }
    }

    AdminTasks(GameLog log, LogHead head, List<League> leagues) {
        this.log = log;
        this.head = head;
        this.leagues = leagues;
    }

    /** The second name may be a new one, which renames the player. */
    Ruling merge(List<Word> words, Request request) {
        if (words.size() < 2) {
            throw refusal(ScoreError.PLAYER_COUNT, "merge.names")
                    .withExample("/standings merge Ana Anna")
                    .toException();
        }
        KnownPlayers known = KnownPlayers.in(leagues.stream()
                .map(league -> LeagueTable.read(log, league, Period.ALWAYS))
                .toList());
        int split = IntStream.range(1, words.size())
                .filter(count -> words.get(0)
                        .source()
                        .startsWith(",", words.get(count - 1).end()))
                .findFirst()
                .orElse(1);
        Participant from = known.require(words.get(0).through(words.get(split - 1)), List.of());
        Word second = words.get(split).through(words.get(words.size() - 1));
        Participant typed = Participant.of(second.text(), request.displayName(second.text()));
        Participant into = known.find(second)
                .filter(found -> !found.id().equals(from.id()))
                .orElse(typed);
        if (!into.isAccount() && (second.length() > Participant.MAX_NAME_LENGTH || !PlayerText.isSafe(second.text()))) {
            throw refusal(ScoreError.BAD_PLAYER, "merge.unusable", second.quoted())
                    .toException();
        }
        requireApart(from, into);
        return change(
                WORDS.say("merge.done", from.shown(), into.shown()),
                new Effect.MergePlayers(head.revision(), from.id(), into));
    }

    /** Two who played against each other are not one person. */
    private void requireApart(Participant one, Participant other) {
        if (one.id().equals(other.id())) {
            return;
        }
        BitSet games = new BitSet();
        forEachScore(score -> {
            if (score.player().id().equals(one.id()) || score.player().id().equals(other.id())) {
                if (games.get(score.game())) {
                    throw refusal(
                                    CommonError.CONTRADICTION,
                                    "merge.opponents",
                                    one.shown(),
                                    other.shown(),
                                    score.game())
                            .toException();
                }
                games.set(score.game());
            }
        });
    }

    /** With no number, it lists the latest games. */
    Ruling remove(List<Word> words) {
        List<Word> numbers = words.stream()
                .filter(word -> !StandingsWords.means("game", word.lower()))
                .toList();
        if (numbers.isEmpty()) {
            return new AdminRuling(
                    Reply.titled(WORDS.say("remove.which"))
                            .paragraph(latestGames())
                            .build(),
                    Optional.empty());
        }
        Word typed = numbers.get(0).through(numbers.get(numbers.size() - 1));
        int number = Options.number("remove", typed, 1, Integer.MAX_VALUE);
        if (log.game(number).isEmpty()) {
            throw refusal(CommonError.BAD_OPTION, "remove.unknown", number)
                    .withExample("/standings remove")
                    .toException();
        }
        return change(WORDS.say("remove.done", number), new Effect.RemoveGame(head.revision(), number));
    }

    private List<Text> latestGames() {
        TreeMap<Integer, List<FinalScore>> latest = new TreeMap<>();
        forEachScore(score -> {
            latest.computeIfAbsent(score.game(), game -> new ArrayList<>()).add(score);
            if (latest.size() > GAMES_LISTED) {
                latest.pollFirstEntry();
            }
        });
        return latest.descendingMap().values().stream().map(this::gameLine).toList();
    }

    private Text gameLine(List<FinalScore> scores) {
        League league = leagues.stream()
                .filter(one -> one.id().equals(scores.get(0).league()))
                .findAny()
                .orElseThrow();
        List<Text> players = scores.stream()
                .map(score -> Text.concat(
                        score.player().shown(),
                        Text.of(" "),
                        league.amounts().signed(score.amount(), score.currency())))
                .toList();
        return WORDS.say("game.line", scores.get(0).game(), scores.get(0).day().toString(), Text.join(", ", players));
    }

    /** It asks first. The button holds only for as long as nothing more has been recorded. */
    Ruling forget(List<Word> words) {
        boolean confirms =
                !words.isEmpty() && StandingsWords.means("confirm", words.get(0).lower());
        boolean isCurrent =
                words.size() == 1 || (words.size() == 2 && words.get(1).text().equals(Long.toString(head.revision())));
        if (confirms && isCurrent) {
            return change(WORDS.say("forget.done"), new Effect.ForgetChat(head.revision()));
        }
        Reply question = Reply.titled(WORDS.say("forget.ask", head.games()))
                .paragraph(WORDS.lines("forget.advice"))
                .commandLine("/standings forget")
                .actions(List.of(new Action(WORDS.say("forget.button"), FORGET_BUTTON + head.revision())))
                .build();
        return new AdminRuling(question, Optional.empty());
    }

    private void forEachScore(Consumer<FinalScore> action) {
        leagues.forEach(league -> log.forEachScore(league.id(), Period.ALWAYS, action));
    }

    private static Ruling change(Text confirmation, Effect effect) {
        return new AdminRuling(Reply.titled(confirmation).build(), Optional.of(effect));
    }

    private static Refusal refusal(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments));
    }
}
