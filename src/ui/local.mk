sources += src/ui/app.h src/ui/shot.c src/ui/shot.h
