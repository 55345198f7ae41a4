package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.Usage;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.SettingsStore;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.DaemonThreads;
import dev.arbitro.platform.telegram.api.Origin;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.api.TelegramApi.RetryPolicy;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.botapimethods.BotApiMethod;
import org.telegram.telegrambots.meta.api.methods.commands.DeleteMyCommands;
import org.telegram.telegrambots.meta.api.methods.commands.GetMyCommands;
import org.telegram.telegrambots.meta.api.methods.commands.SetMyCommands;
import org.telegram.telegrambots.meta.api.objects.commands.BotCommand;
import org.telegram.telegrambots.meta.api.objects.commands.scope.BotCommandScope;
import org.telegram.telegrambots.meta.api.objects.commands.scope.BotCommandScopeChat;

/**
 * Keeps the menus of commands, in each language: one for everybody, and one for each chat that hides some games. English
 * is also for those who speak neither.
 */
public final class CommandMenu {

    private static final Logger LOG = LoggerFactory.getLogger(CommandMenu.class);

    private final TelegramApi api;
    private final Referee referee;
    private final SettingsStore settings;
    private final Set<Long> waiting = ConcurrentHashMap.newKeySet();

    /** Telegram may hold a change back for minutes, which no reply should wait for. */
    private final Executor background = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), DaemonThreads.named("telegram-chat-menu"));

    public CommandMenu(TelegramApi api, Referee referee, SettingsStore settings) {
        this.api = api;
        this.referee = referee;
        this.settings = settings;
    }

    /** Sets everybody's menu. It may block for minutes. */
    public static void register(TelegramApi api, List<Usage> usages) {
        set(api, null, usages, RetryPolicy.FOREVER);
    }

    /**
     * Any ruling on a chat's settings brings its menu up to date, so {@code /settings} alone mends one that fell behind.
     * {@code /standings} may have erased them.
     */
    public void follow(long chat, Response response) {
        boolean mayDiffer = response.command().equals("settings")
                || (response.command().equals("standings") && response.confirmsChange());
        if (response.kind() == Response.Kind.RULING && mayDiffer) {
            refresh(chat);
        }
    }

    public void refresh(long chat) {
        if (waiting.add(chat)) {
            background.execute(() -> update(chat));
        }
    }

    private void update(long chat) {
        waiting.remove(chat);
        BotCommandScope scope = new BotCommandScopeChat(Long.toString(chat));
        BestEffort.get(() -> referee.listed(settings.load(Origin.chatId(chat))))
                .map(shown -> shown.equals(referee.listed()) ? List.<Usage>of() : shown)
                .ifPresent(own -> set(api, scope, own, RetryPolicy.HALF_A_MINUTE));
    }

    /** Changes a menu only if it differs, since Telegram answers a few changes in a row with a 429. An empty one is deleted. */
    private static void set(TelegramApi api, @Nullable BotCommandScope scope, List<Usage> usages, RetryPolicy retries) {
        try {
            for (Language language : Language.values()) {
                String code = language == Language.EN ? null : language.code();
                List<BotCommand> menu = usages.stream()
                        .map(usage ->
                                new BotCommand(usage.name(), usage.summary().plain(language)))
                        .toList();
                GetMyCommands current = new GetMyCommands(scope, code);
                if (!menu.equals(api.call(current, retries))) {
                    BotApiMethod<Boolean> change =
                            menu.isEmpty() ? new DeleteMyCommands(scope, code) : new SetMyCommands(menu, scope, code);
                    api.call(change, retries);
                }
            }
        } catch (TelegramCallException failure) {
            LOG.warn("The command menu stays as it was: {}", failure.getMessage());
        } catch (CancellationException stopping) {
            LOG.info("Stopped before the command menu was set");
        }
    }
}
