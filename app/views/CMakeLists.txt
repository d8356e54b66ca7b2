ludus_layer(views)
target_link_libraries(ludus_views PUBLIC ludus_server)
