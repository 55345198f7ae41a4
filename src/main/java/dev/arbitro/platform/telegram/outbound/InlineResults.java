package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.RequestQueue;
import dev.arbitro.platform.telegram.inbound.Event;
import java.util.ArrayList;
import java.util.List;
import org.telegram.telegrambots.meta.api.methods.AnswerInlineQuery;
import org.telegram.telegrambots.meta.api.methods.ParseMode;
import org.telegram.telegrambots.meta.api.objects.inlinequery.inputmessagecontent.InputTextMessageContent;
import org.telegram.telegrambots.meta.api.objects.inlinequery.result.InlineQueryResult;
import org.telegram.telegrambots.meta.api.objects.inlinequery.result.InlineQueryResultArticle;

/** Inline mode: the ruling as text, since a result cannot carry an upload. Until a command is named or recognized, examples. */
public final class InlineResults {

    /** Results follow the user's own settings, which may change. */
    private static final int CACHE_SECONDS = 5;

    private static final int MAX_PREVIEW_LENGTH = 200;

    private final RequestQueue requestQueue;

    public InlineResults(RequestQueue requestQueue) {
        this.requestQueue = requestQueue;
    }

    public AnswerInlineQuery to(Event.Inline query) {
        List<InlineQueryResult> results = new ArrayList<>();
        List<String> lines = linesFor(query.text(), query.origin().language());
        for (String line : lines) {
            Response response = requestQueue
                    .submit(query.origin().sender(), new ChatAction.Preview(line))
                    .join();
            // An example that cannot work outside a chat is left out.
            if (response.kind() == Response.Kind.RULING || lines.size() == 1) {
                results.add(article(results.size(), line, response.rendered()));
            }
        }
        AnswerInlineQuery answer = new AnswerInlineQuery(query.query(), results);
        answer.setIsPersonal(true);
        answer.setCacheTime(CACHE_SECONDS);
        return answer;
    }

    private List<String> linesFor(String typed, Language language) {
        CommandLine line = CommandLine.of(typed);
        boolean isRecognized = requestQueue
                .referee()
                .identify(typed, Request.outsideChat(language))
                .filter(found -> !found.input().isEmpty())
                .isPresent();
        if (isRecognized) {
            return List.of(typed);
        }
        List<Usage> all = requestQueue.referee().listed();
        List<Usage> begun = all.stream()
                .filter(usage -> usage.name().startsWith(line.name()))
                .toList();
        if (!begun.isEmpty() && !line.input().isEmpty()) {
            return List.of(typed);
        }
        return (begun.isEmpty() ? all : begun).stream().map(Usage::firstExample).toList();
    }

    private static InlineQueryResultArticle article(int number, String line, RenderedReply rendered) {
        InputTextMessageContent text = InputTextMessageContent.builder()
                .messageText(Html.messages(rendered, Html.MAX_TEXT_LENGTH).get(0))
                .parseMode(ParseMode.HTML)
                .build();
        return InlineQueryResultArticle.builder()
                .id(Integer.toString(number))
                .title(Clip.to(MAX_PREVIEW_LENGTH, rendered.title().plain()))
                .description(Clip.to(MAX_PREVIEW_LENGTH, line))
                .inputMessageContent(text)
                .build();
    }
}
