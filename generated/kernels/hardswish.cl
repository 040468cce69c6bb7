// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_23604d221771fb14530565d6(
    int n1,
    __global const float* restrict a1,
    float n5,
    float n7,
    float n9,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v6 = v4 <= n5;
    int v8 = v4 >= n7;
    float v10 = v4 / n9;
    float v11 = v10 + 0.5f;
    float v12 = v8 ? 1.0f : v11;
    float v13 = v6 ? 0.0f : v12;
    float v14 = v4 * v13;
    a0[i3] = v14;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_ec96ba2acdfe5d288852ecf5(
    int n1,
    __global const float* restrict a1,
    float n5,
    __global const float* restrict a2,
    float n9,
    float n11,
    float n17,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v6 = v4 <= n5;
    int v7 = !v6;
    float v8 = a2[i3];
    int v10 = v4 >= n9;
    float v12 = v4 / n11;
    float v13 = v12 + 0.5f;
    float v14 = v10 ? 1.0f : v13;
    int v15 = !v10;
    float v16 = v8 * v4;
    float v18 = v16 / n17;
    float v19 = v15 ? v18 : 0.0f;
    float v20 = v8 * v14 + v19;
    float v21 = v7 ? v20 : 0.0f;
    a0[i3] = v21;
}
