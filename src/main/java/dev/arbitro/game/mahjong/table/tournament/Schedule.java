package dev.arbitro.game.mahjong.table.tournament;

import static dev.arbitro.game.mahjong.table.tournament.RoundWords.WORDS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.seating.Round;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where the players sit in each round that is known. */
record Schedule(Rounds rounds, Totals totals) {

    Reply.Builder whole() {
        if (rounds.isSwiss && rounds.hasNext()) {
            throw Refusal.of(CommonError.CONTRADICTION, 0, WORDS.say("schedule.swiss"))
                    .withExample("/tournament next")
                    .toException();
        }
        List<Round> all = rounds.schedule();
        Reply.Builder reply = Reply.titled(WORDS.say("schedule.title", all.size(), Round.pairsMeetingTwice(all)));
        SchedulePicture picture = new SchedulePicture(rounds.roster, all);
        return picture.isLegible()
                ? reply.picture(picture.picture()).note(WORDS.say("schedule.legend"))
                : reply.file("schedule.txt", asText(all).getBytes(UTF_8)).note(WORDS.say("schedule.file"));
    }

    private String asText(List<Round> all) {
        StringJoiner text = new StringJoiner("\n", "", "\n");
        for (int round = 0; round < all.size(); round++) {
            List<List<Integer>> tables = all.get(round).tables();
            for (int table = 0; table < tables.size(); table++) {
                text.add((round + 1) + "." + (table + 1) + "  "
                        + rounds.roster.players(tables.get(table)).stream()
                                .map(Participant::name)
                                .collect(Collectors.joining(", ")));
            }
        }
        return text.toString();
    }

    Reply.Builder of(List<Participant> players) {
        if (players.size() > 1) {
            throw Refusal.of(ScoreError.BAD_PLAYER, 0, WORDS.say("player.one"))
                    .withExample("/tournament schedule")
                    .toException();
        }
        int player = rounds.roster.numberOf(players.get(0));
        List<Round> all = rounds.schedule();
        Text title = totals.games(player) == 0
                ? WORDS.say("player.seats", players.get(0).shown())
                : WORDS.say(
                        "player.rank",
                        players.get(0).shown(),
                        totals.rankOf(player, totals.ranking()),
                        Thousandths.signed(totals.of(player)));
        List<Text> lines = IntStream.range(0, all.size())
                .filter(round -> all.get(round).players().contains(player))
                .mapToObj(round -> line(player, round, all.get(round)))
                .toList();
        return Reply.titled(title).paragraph(lines.isEmpty() ? List.of(WORDS.say("player.none")) : lines);
    }

    private Text line(int player, int index, Round round) {
        Text seat = round.seats().contains(player)
                ? WORDS.say(
                        "player.seat",
                        index + 1,
                        round.tableOf(player),
                        Names.of(round.windOf(player)).capitalized())
                : WORDS.say("player.bye", index + 1);
        return totals.result(player, index)
                .map(result -> Text.join(" · ", List.of(seat, Thousandths.signed(result))))
                .orElse(seat);
    }

    void write(Participant asked, Json json) {
        int player = rounds.roster.numberOf(asked);
        List<Round> all = rounds.schedule();
        List<Integer> own = IntStream.range(0, all.size())
                .filter(round -> all.get(round).seats().contains(player))
                .boxed()
                .toList();
        json.field("player", asked.name())
                .objects(
                        "seats",
                        own,
                        round -> json.field("round", round + 1)
                                .field("table", all.get(round).tableOf(player))
                                .field("wind", Ids.of(all.get(round).windOf(player))));
    }
}
