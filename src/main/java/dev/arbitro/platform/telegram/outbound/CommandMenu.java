package dev.arbitro.platform.telegram.outbound;

import dev.arbitro.core.Usage;
import dev.arbitro.core.text.Language;
import dev.arbitro.platform.telegram.api.TelegramApi;
import dev.arbitro.platform.telegram.api.TelegramApi.RetryPolicy;
import dev.arbitro.platform.telegram.api.TelegramCallException;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.telegram.telegrambots.meta.api.methods.commands.GetMyCommands;
import org.telegram.telegrambots.meta.api.methods.commands.SetMyCommands;
import org.telegram.telegrambots.meta.api.objects.commands.BotCommand;

/** Registers the menu of commands, in each language. English is the one for everybody else too. */
public final class CommandMenu {

    private static final Logger LOG = LoggerFactory.getLogger(CommandMenu.class);

    private CommandMenu() {}

    /** Sets a menu only if it differs, since Telegram answers a few changes in a row with a 429. It may block for minutes. */
    public static void register(TelegramApi api, List<Usage> usages) {
        try {
            for (Language language : Language.values()) {
                register(api, usages, language);
            }
        } catch (TelegramCallException failure) {
            LOG.warn("The command menu stays as it was: {}", failure.getMessage());
        } catch (CancellationException stopping) {
            LOG.info("Stopped before the command menu was set");
        }
    }

    private static void register(TelegramApi api, List<Usage> usages, Language language) throws TelegramCallException {
        SetMyCommands menu = new SetMyCommands(usages.stream()
                .map(usage -> new BotCommand(usage.name(), usage.summary().plain(language)))
                .toList());
        menu.setLanguageCode(language == Language.EN ? null : language.code());
        GetMyCommands current =
                GetMyCommands.builder().languageCode(menu.getLanguageCode()).build();
        if (!menu.getCommands()
                .equals(api.call(current.getMethod(), RetryPolicy.FOREVER, client -> client.execute(current)))) {
            api.call(menu.getMethod(), RetryPolicy.FOREVER, client -> client.execute(menu));
        }
    }
}
