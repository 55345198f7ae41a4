package dev.arbitro.game.standings.players;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static dev.arbitro.game.standings.wording.StandingsWords.button;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.Json;
import dev.arbitro.core.Notice;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.tally.Scores;
import dev.arbitro.game.standings.wording.Page;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The chat's players, by name. One who is known only from money that the reader may not see is left out. */
record PlayersRuling(List<Line> lines, Page page) implements Ruling {

    /** The change word of a name's button begins with this. */
    static final String NAME_BUTTON = "name:";

    private static final int NAME_BYTES = 27;
    private static final int LINES = 20;
    private static final int NAMES = 15;
    private static final int ALIASES_SHOWN = 4;

    record Line(Participant player, int games, List<Participant> aliases, boolean hasAccount) {}

    static PlayersRuling of(List<League> leagues, Scores scores, int page) {
        WhoIsWho players = scores.players();
        Map<Participant, Integer> games = new HashMap<>();
        scores.log().seated().forEach(seated -> games.put(players.of(seated), 0));
        leagues.forEach(league -> scores.of(league)
                .totals()
                .forEach(total -> players.withId(total.playerId())
                        .ifPresent(player -> games.merge(player, total.games(), Integer::sum))));
        List<Line> lines = players.all().stream()
                .filter(player -> games.containsKey(player)
                        || players.identitiesOf(player).size() > 1)
                .sorted(Comparator.comparing(player -> Participant.idOf(player.name())))
                .map(player -> new Line(
                        player,
                        games.getOrDefault(player, 0),
                        players.identitiesOf(player).stream()
                                .filter(one -> players.isAlias(one.id()) && !one.isAccount())
                                .toList(),
                        players.identitiesOf(player).stream().anyMatch(Participant::isAccount)))
                .toList();
        return new PlayersRuling(lines, new Page(page, LINES));
    }

    PlayersRuling whole() {
        page.requireWithin(lines.size());
        return this;
    }

    @Override
    public Reply reply() {
        Reply.Builder reply = Reply.titled(WORDS.say(lines.isEmpty() ? "players.none" : "players.title", lines.size()))
                .paragraph(page.of(lines).stream().map(PlayersRuling::inWords).toList())
                .note(WORDS.say("players.advice"));
        if (!lines.isEmpty()) {
            List<Action> mends = new ArrayList<>(List.of(button("merge", "pick merge")));
            if (lines.stream().anyMatch(line -> !line.aliases().isEmpty())) {
                mends.add(button("unmerge", "pick unmerge"));
            }
            reply.commandLine(page.number() == 1 ? "/players" : "/players page:" + page.number())
                    .actions(page.buttons(lines.size()))
                    .actions(List.of(button("me", "pick me"), button("record", "pick record")))
                    .actions(mends);
        }
        return reply.build();
    }

    private static Text inWords(Line line) {
        List<Text> parts =
                new ArrayList<>(List.of(WORDS.say("players.line", line.player().shown(), line.games())));
        if (!line.aliases().isEmpty()) {
            parts.add(WORDS.say(
                    "players.also",
                    Text.join(
                            ", ",
                            line.aliases().stream()
                                    .limit(ALIASES_SHOWN)
                                    .map(Participant::shown)
                                    .toList())));
        }
        if (line.hasAccount()) {
            parts.add(WORDS.say("players.account"));
        }
        return Text.join(" · ", parts);
    }

    /** A button for each name that the verb can take next. A name that fits no button must be typed. */
    Ruling asking(PlayersWord verb, List<Participant> chosen) {
        List<Participant> offered = lines.stream()
                .flatMap(line -> verb == PlayersWord.UNMERGE ? line.aliases().stream() : Stream.of(line.player()))
                .filter(player ->
                        chosen.stream().noneMatch(one -> one.id().equals(player.id())) && fitsButton(player.name()))
                .toList();
        Page names = new Page(page.number(), NAMES);
        String typed = chosen.stream()
                .map(player -> " " + NameFinder.quoted(player.name()))
                .collect(Collectors.joining());
        Text question = WORDS.say(
                "pick." + Ids.of(verb) + (chosen.isEmpty() ? "" : ".next"),
                Text.and(chosen.stream().map(Participant::shown).toList()));
        return new Notice(Reply.titled(question)
                .commandLine("/players pick " + verb.spelling() + typed)
                .actions(names.of(offered).stream()
                        .map(player -> new Action(player.shown(), NAME_BUTTON + player.name()))
                        .toList())
                .actions(Stream.concat(names.buttons(offered.size()).stream(), Stream.of(button("players", "players")))
                        .toList())
                .build());
    }

    static boolean fitsButton(String name) {
        return name.getBytes(UTF_8).length <= NAME_BYTES && PlayerText.isSafe(name) && name.indexOf('"') < 0;
    }

    @Override
    public void writeFields(Json json) {
        json.object(
                "players",
                () -> lines.forEach(line -> json.object(
                        line.player().name(),
                        () -> json.field("games", line.games())
                                .field(
                                        "aliases",
                                        line.aliases().stream()
                                                .map(Participant::name)
                                                .toList()))));
    }
}
