package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.log.Timeline;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.reading.mending.MendOrder;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A game's entries as they now stand, numbered, each with its time and author. Those that no longer do are struck through. */
record History<G extends KeptGame<G>>(GameKind<G> kind, G game, ZoneId zone) {
    /** So many fit in one message, and in one of Discord's menus. */
    private static final int LINES_PER_PAGE = 25;

    private static final int BUTTONS_PER_ROW = 5;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);

    /** Page 1 has the latest entries. */
    GameRuling<G> page(int page) {
        Board board = kind.board(game);
        return GameRuling.of(kind, game, unused -> reply(board, page))
                .withFields(json -> json.objects("entries", game.standing(), line -> {
                    json.field("entry", Fields.verbOf(line.text()))
                            .field("by", line.logged().userName())
                            .field("number", line.number());
                    board.writeEntry(line, json);
                }));
    }

    private Reply reply(Board board, int asked) {
        List<Timeline.Item> all = game.timeline().items();
        int pages = (all.size() + LINES_PER_PAGE - 1) / LINES_PER_PAGE;
        int page = Math.max(1, Math.min(asked, pages));
        int end = all.size() - (page - 1) * LINES_PER_PAGE;
        List<Timeline.Item> items = all.subList(Math.max(0, end - LINES_PER_PAGE), end);
        Reply.Builder reply = Reply.titled(kind.words()
                        .say("history.title", game.number(), game.standing().size()))
                .paragraph(items.stream().map(item -> wording(item, board)).toList())
                .paragraph(board.summary());
        BoardButtons<G> buttons = new BoardButtons<>(kind, game);
        List<Action> numbers = items.stream()
                .filter(item -> item.struckBy().isEmpty())
                .map(item -> buttons.to(
                                Text.number(item.line().number()),
                                MendPath.to(item.line().number()))
                        .inMenu(WORDS.say("history.menu")))
                .toList();
        reply.actions(numbers, BUTTONS_PER_ROW);
        if (!numbers.isEmpty()) {
            reply.note(WORDS.say("history.pick"));
        }
        List<Action> ways = new ArrayList<>();
        if (page < pages) {
            reply.note(WORDS.say("history.earlier", kind.line("history " + game.reference() + " page:" + (page + 1))));
            ways.add(buttons.to(WORDS.say("button.earlier"), MendPath.toPage(page + 1)));
        }
        if (page > 1) {
            ways.add(buttons.to(WORDS.say("button.later"), MendPath.toPage(page - 1)));
        }
        ways.add(buttons.to(kind.words().say("button.board"), ""));
        return buttons.withLine(reply.actions(ways)).build();
    }

    private Text wording(Timeline.Item item, Board board) {
        Line line = item.line();
        Text said = attributed("history.by", board.wording(line), line.logged());
        return item.struckBy()
                .map(row -> attributed(
                        "history.struck-by",
                        WORDS.say(
                                "history."
                                        + (Mend.isIn(row) ? Ids.of(Mend.in(row).kind()) : "undone"),
                                said.struck()),
                        row))
                .orElseGet(() -> WORDS.say(
                        "history.line",
                        line.number(),
                        TIME.format(line.logged().time().atZone(zone)),
                        said));
    }

    private static Text attributed(String key, Text text, LogEntry row) {
        return row.userName().isEmpty() ? text : WORDS.say(key, text, PlayerText.name(row.userName()));
    }

    /** One entry, with a button for each thing that taps can do to it. Only words can give an opening. */
    GameRuling<G> entry(int number) {
        BoardButtons<G> buttons = new BoardButtons<>(kind, game);
        Line line = game.standing().get(number - 1);
        return GameRuling.of(kind, game, board -> {
            Reply.Builder reply = Reply.titled(WORDS.say("mend.entry", number, board.wording(line)))
                    .note(WORDS.say(
                            "mend.typed",
                            kind.line(MendOrder.opening(Mend.Kind.EDIT, number) + "… " + game.reference())))
                    .actions(Stream.of(Mend.Kind.values())
                            .filter(change -> number > 1
                                    || (change == Mend.Kind.DELETE
                                            && game.standing().size() > 1))
                            .map(change -> buttons.to(
                                    WORDS.say("button." + Ids.of(change)),
                                    MendPath.to(new Entries.Gap(change, number))))
                            .toList());
            return buttons.one(reply, WORDS.say("button.back"), MendPath.toPage(1))
                    .build();
        });
    }
}
