package dev.arbitro.game.mahjong.table.tournament;

import static dev.arbitro.game.mahjong.table.tournament.RoundWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.clock.ClockFace;
import dev.arbitro.core.clock.GameClock;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Competition;
import dev.arbitro.core.tournament.format.Display;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.core.tournament.format.Roster;
import dev.arbitro.game.mahjong.rules.seating.Round;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What may be entered in a mahjong tournament, and when its clock rings. */
record MahjongContest(Rounds rounds) implements Competition {

    private static final Duration WARNING = Duration.ofMinutes(15);

    @Override
    public boolean isOver() {
        return rounds.isOver();
    }

    @Override
    public boolean isUnderWay() {
        return !rounds.played().isEmpty();
    }

    @Override
    public boolean hasClock() {
        return !rounds.playing().isEmpty();
    }

    @Override
    public GameClock clock() {
        return rounds.clock();
    }

    @Override
    public List<Alarm> alarms() {
        return hasClock()
                ? Stream.concat(alarms(WARNING, "post.warning"), alarms(Duration.ZERO, "post.end"))
                        .toList()
                : List.of();
    }

    private Stream<Alarm> alarms(Duration before, String key) {
        return clock().alarms(before).stream()
                .map(alarm ->
                        new Alarm(alarm.due(), WORDS.say(key, rounds.played().size())));
    }

    @Override
    public Map<Integer, Supplier<List<String>>> games() {
        return rounds.openings();
    }

    @Override
    public String entry(Order order) {
        if (order.verb() == RoundVerb.NEXT) {
            requireFinished(rounds.playing(), "next.playing");
            if (rounds.roster.playing().size() < Round.SEATS) {
                throw refusal(
                                ScoreError.PLAYER_COUNT,
                                "next.few",
                                rounds.roster.playing().size())
                        .withExample("/tournament add Elena")
                        .toException();
            }
            return rounds.next();
        }
        if (order.verb() == CommonVerb.END) {
            requireFinished(
                    rounds.playing().stream()
                            .filter(spot ->
                                    spot.table().orElseThrow().standing().size() > 1)
                            .toList(),
                    "end.playing");
        }
        return replayed(order.text());
    }

    private void requireFinished(List<Spot> playing, String key) {
        if (!playing.isEmpty()) {
            Spot first = playing.get(0);
            throw refusal(CommonError.CONTRADICTION, key, RoundsDisplay.numbersOf(playing), playing.size())
                    .withAdvice(WORDS.say("table.seats", first.number(), rounds.namesAt(first)))
                    .withExample("/table show game:" + first.game())
                    .toException();
        }
    }

    @Override
    public String replayed(String entry) {
        Order order = rounds.tournament.orderOf(entry);
        Roster roster = rounds.roster;
        if (order.verb() == RoundVerb.NEXT) {
            if (!rounds.fits(entry)) {
                throw refusal(CommonError.CONTRADICTION, "replay.round").toException();
            }
            return entry;
        }
        if (order.verb() == CommonVerb.ADD) {
            return order.with(roster.admissible(order.players()), List.of()).text();
        }
        if (order.verb() == RoundVerb.REPLACE) {
            return replacement(order.players()).text();
        }
        roster.requirePlaying(order.players());
        return entry;
    }

    /** Whichever of the two is playing is the one who leaves. */
    private Order replacement(List<Participant> two) {
        Roster roster = rounds.roster;
        if (two.size() != 2) {
            throw refusal(ScoreError.BAD_PLAYER, "replace.two")
                    .withExample("/tournament replace Anna Elena")
                    .toException();
        }
        int leaver = roster.isPlaying(two.get(1)) && !roster.isPlaying(two.get(0)) ? 1 : 0;
        roster.requirePlaying(List.of(two.get(leaver)));
        return Order.of(RoundVerb.REPLACE, two.get(leaver), roster.substitute(two.get(1 - leaver)));
    }

    @Override
    public Display display(ClockFace clock) {
        return new RoundsDisplay(rounds, rounds.totals());
    }

    private static Refusal refusal(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments));
    }
}
