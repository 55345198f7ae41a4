package dev.arbitro.store;
import java.sql.SQLException;

import java.sql.Connection;
import org.junit.jupiter.api.io.TempDir;
import java.sql.DriverManager;
import java.nio.file.Path;

class SqliteMendingTest extends MendingContract {
    @TempDir
    Path data;

    @Override
    Database connect() {
        return Database.sqlite(data);
    }

    @Override
    Connection plainConnection() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + data.resolve("arbitro.db"));
    }
}
