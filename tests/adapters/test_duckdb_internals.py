def test_the_extension_module_works_without_its_package(require, run_script):
    require("_duckdb:connect", "_duckdb:Error", "_duckdb:DuckDBPyConnection")
    output = run_script("""
        import sys
        from collaudo.adapters.duckdb_internals import connect

        print("duckdb" in sys.modules, connect(config={"threads": 1}).execute("SELECT 6 * 7").fetchall())
    """)
    assert output == "False [(42,)]\n"
