gridpress_library(engine)
